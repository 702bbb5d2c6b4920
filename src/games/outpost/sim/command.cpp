#include "games/outpost/sim/command.hpp"

#include "core/error_rows.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {
namespace {

// Many ids in rising order are written as "unit_runs": how many ids are left out, and how many taken, by
// turns.
void describe_units(Fields& fields, std::vector<int>& units) {
  constexpr std::size_t many = 256;
  const bool is_in_runs =
      fields.reading()
          ? fields.has("unit_runs") && !fields.has("units")
          : units.size() >= many && units.front() > 0 && units.back() <= most_ids &&
                std::adjacent_find(units.begin(), units.end(), std::greater_equal()) == units.end();
  if (!is_in_runs) return fields.required("units", units, sized(0, most_things));

  std::vector<std::array<int, 2>> runs;
  int last = 0;
  for (const int id : units) {
    if (runs.empty() || id > last + 1) runs.push_back({id - last - 1, 0});
    ++runs.back()[1];
    last = id;
  }
  fields.required("unit_runs", runs, between(0, most_ids).sized(0, most_things));
  if (!fields.reading()) return;
  units.clear();
  last = 0;
  for (const auto [left_out, taken] : runs) {
    last += left_out;
    if (last + taken > most_ids)
      fields.fail_at("unit_runs", errors::json_out_of_range(last + taken, 1, most_ids));
    if (std::ssize(units) + taken > most_things)
      fields.fail_at("unit_runs", errors::json_out_of_range(std::ssize(units) + taken, 0, most_things));
    for (int step = 0; step < taken; ++step) units.push_back(++last);
  }
}

}  // namespace

Names names_of(Verb /*tag*/) {
  static constexpr std::array<std::string_view, 21> names{
      "move",  "patrol", "attack", "gather",   "repair",   "build",     "stop",
      "hold",  "heal",   "enter",  "deploy",   "undeploy", "use",       "drop",
      "train", "rally",  "cancel", "research", "unload",   "surrender", "ping"};
  return names;
}

void Command::describe(Fields& fields) {
  if (is_for_building(verb)) {
    fields.required("building", building);
  } else if (is_for_units(verb)) {
    describe_units(fields, units);
  }
  if (verb == Verb::build || verb == Verb::train) fields.required("kind", kind);
  if (verb == Verb::use) fields.required("ability", ability);
  const Aiming aim = verb == Verb::use ? ability->aim : Aiming::self;
  if (aim == Aiming::toggle) fields.optional("on", on);

  const bool takes_either = verb == Verb::attack || verb == Verb::rally;
  if (takes_either || verb == Verb::unload) fields.sparse("target", target);
  if (takes_either && target && (fields.has("x") || fields.has("y"))) {
    fields.fail(errors::outpost_target());
  }
  if (needs_target(verb) || aim == Aiming::target) {
    int id = target.value_or(0);
    fields.required("target", id);
    if (fields.reading()) target = id;
  }
  if (verb == Verb::move || verb == Verb::patrol || verb == Verb::build || verb == Verb::drop ||
      verb == Verb::ping || aim == Aiming::area || (takes_either && !target)) {
    fields.required("x", place.x, any_place);
    fields.required("y", place.y, any_place);
  }
  if (verb == Verb::research) {
    UpgradeId id = upgrade.value_or(UpgradeId{});
    fields.required("upgrade", id);
    if (fields.reading()) upgrade = id;
  }
  if (verb == Verb::cancel) {
    fields.sparse("upgrade", upgrade);
    fields.sparse("index", index);
  }
  fields.sparse("queue", queue);
  fields.sparse("by_sight", by_sight);
}

}  // namespace quarters::outpost
