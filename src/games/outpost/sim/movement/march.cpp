#include "games/outpost/sim/movement/march.hpp"

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

void Gate::describe(Fields& fields) {
  fields.required("at", at, on_a_map);
  fields.required("forward", forward, between(-2, 2));
  fields.required("left", left, between(-2 * most_tiles_a_side, 2 * most_tiles_a_side));
  fields.required("right", right, between(-2 * most_tiles_a_side, 2 * most_tiles_a_side));
}

void Column::describe(Fields& fields) {
  fields.required("from", from, on_a_map);
  fields.required("to", to, on_a_map);
  fields.sparse("gates", gates);
  fields.required("pace", pace, between(0, 0.3));
  fields.sparse("band", band);
  fields.sparse("keeps_right_until", keeps_right_until);
}

void March::describe(Fields& fields) {
  fields.required("id", id, between(1, 1e9));
  fields.required("place", place, any_place);
  fields.sparse("is_planned", is_planned);
  fields.sparse("falls_short", falls_short);
  fields.sparse("columns", columns);
  fields.required("last_walked", last_walked);
}

void Part::describe(Fields& fields) {
  fields.required("march", march, between(1, 1e9));
  fields.required("column", column, between(none, most_things));
  fields.required("passed", passed, between(none, 1e7));
  fields.sparse("lane", lane, between(0, 1));
  fields.sparse("spot", spot, on_a_map);
  fields.sparse("is_returning", is_returning);
}

void Patience::describe(Fields& fields) {
  fields.sparse("aim", aim);
  fields.sparse("least", least);
  fields.sparse("seconds", seconds, any_count);
  fields.sparse("detours", detours, any_count);
}

}  // namespace quarters::outpost
