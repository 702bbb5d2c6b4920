#include "games/outpost/sim/command.hpp"

#include "core/error_rows.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {
namespace {

// Empty unless the ids are many, and in rising order.
UnitRuns runs_of(const std::vector<int>& units) {
  constexpr std::size_t many = 256;
  UnitRuns runs;
  if (units.size() < many || units.front() <= 0 || units.back() > most_ids ||
      std::adjacent_find(units.begin(), units.end(), std::greater_equal()) != units.end())
    return runs;
  int last = 0;
  for (const int id : units) {
    if (runs.empty() || id > last + 1) runs.push_back({id - last - 1, 0});
    ++runs.back()[1];
    last = id;
  }
  return runs;
}

void describe_units(Fields& fields, Command& command) {
  UnitRuns made = fields.reading() ? UnitRuns() : runs_of(command.units);
  UnitRuns& runs = made.empty() ? command.unit_runs : made;
  if (fields.reading() ? !fields.has("unit_runs") || fields.has("units") : runs.empty())
    return fields.required("units", command.units, sized(0, most_things));

  fields.required("unit_runs", runs, between(0, most_ids).sized(0, most_things));
  int last = 0;
  int count = 0;
  for (const auto [left_out, taken] : runs) {
    last += left_out + taken;
    count += taken;
    if (last > most_ids) fields.fail_at("unit_runs", errors::json_out_of_range(last, 1, most_ids));
    if (count > most_things) fields.fail_at("unit_runs", errors::json_out_of_range(count, 0, most_things));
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

Command Command::unfolded() const {
  Command command = *this;
  int last = 0;
  for (const auto [left_out, taken] : std::exchange(command.unit_runs, {})) {
    last += left_out;
    for (int step = 0; step < taken; ++step) command.units.push_back(++last);
  }
  return command;
}

void Command::describe(Fields& fields) {
  if (is_for_building(verb)) {
    fields.required("building", building);
  } else if (is_for_units(verb)) {
    describe_units(fields, *this);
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
