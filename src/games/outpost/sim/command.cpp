#include "games/outpost/sim/command.hpp"

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

Names names_of(Verb /*tag*/) {
  static constexpr std::array<std::string_view, 11> names{
      "move", "patrol", "attack", "gather", "repair", "build", "stop", "hold", "train", "rally", "cancel"};
  return names;
}

void Command::describe(Fields& fields) {
  if (is_for_building(verb)) {
    fields.required("building", building);
  } else {
    fields.required("units", units, sized(0, most_things));
  }
  if (verb == Verb::build || verb == Verb::train) fields.required("kind", kind);

  const bool takes_either = verb == Verb::attack || verb == Verb::rally;
  if (takes_either) fields.sparse("target", target);
  if (takes_either && target && (fields.has("x") || fields.has("y"))) {
    fields.fail(R"(give either "target", or "x" and "y")");
  }
  if (verb == Verb::gather || verb == Verb::repair) {
    int id = target.value_or(0);
    fields.required("target", id);
    if (fields.reading()) target = id;
  }
  if (verb == Verb::move || verb == Verb::patrol || verb == Verb::build || (takes_either && !target)) {
    const Limits far_off_any_map = between(-1e6, 1e6);
    fields.required("x", place.x, far_off_any_map);
    fields.required("y", place.y, far_off_any_map);
  }
  fields.sparse("queue", queue);
}

}  // namespace quarters::outpost
