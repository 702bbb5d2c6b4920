#include "games/outpost/sim/command.hpp"

#include "core/error_rows.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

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
    fields.required("units", units, sized(0, most_things));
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
