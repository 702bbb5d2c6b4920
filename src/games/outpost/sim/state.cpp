#include "games/outpost/sim/state.hpp"

namespace quarters::outpost {

Names names_of(Activity /*tag*/) {
  static constexpr std::array<std::string_view, 5> names{"standing", "walking", "fighting", "mining",
                                                         "building"};
  return names;
}

void Order::describe(Fields& fields) {
  fields.required("do", verb);
  fields.sparse("target", target);
  fields.sparse("place", place);
  if (verb == Verb::build) fields.required("kind", kind);
  fields.sparse("back", back);
  fields.required("crowd", crowd, between(1, most_things));
  fields.sparse("part", part);
  fields.sparse("drop_off", drop_off);
}

void Yield::describe(Fields& fields) {
  fields.required("ticks", ticks, between(0, 1000));
  fields.required("to", to);
  fields.required("bound_for", bound_for);
  fields.required("towards", towards, between(-2, 2));
}

void Route::describe(Fields& fields) {
  fields.sparse("wanted", wanted);
  fields.sparse("points", points);
  fields.sparse("nearest", nearest);
  fields.sparse("stalled", stalled);
  fields.sparse("is_queueing", is_queueing);
  fields.sparse("queued", queued);
  fields.sparse("swerve", swerve);
  fields.sparse("yield", yield);
  fields.sparse("horizon", horizon);
  fields.sparse("pace", pace, between(0, 1));
  fields.sparse("last_step", last_step, between(-1, 1));
  fields.sparse("meets_oncoming", meets_oncoming);
  fields.sparse("flank", flank, between(-2, 2));
}

void Rally::describe(Fields& fields) {
  fields.required("place", place);
  fields.sparse("target", target);
}

void Thing::face(Vec2 point) {
  const Vec2 way = point - position;
  if (way == Vec2{}) return;
  constexpr double tangent_of_half_an_eighth = 0.41421356237309503;
  if (std::abs(way.x) < std::abs(way.y) * tangent_of_half_an_eighth) {
    facing = way.y < 0 ? 0 : 4;
  } else if (std::abs(way.y) < std::abs(way.x) * tangent_of_half_an_eighth) {
    facing = way.x > 0 ? 2 : 6;
  } else if (way.x > 0) {
    facing = way.y < 0 ? 1 : 3;
  } else {
    facing = way.y < 0 ? 7 : 5;
  }
}

void Thing::describe(Fields& fields) {
  fields.required("id", id, between(1, 1e8));
  fields.required("kind", kind);
  fields.required("player", player, between(nobody, most_players - 1));
  fields.required("position", position, between(0, most_tiles_a_side));
  fields.sparse("hp", hp);
  fields.sparse("progress", progress);
  if (row().is_unit()) {
    fields.required("previous", previous);
    fields.required("facing", facing, between(0, 7));
    fields.sparse("activity", activity);
    fields.sparse("orders", orders);
    fields.required("route", route);
    fields.sparse("cooldown", cooldown);
    fields.sparse("foe", foe);
    fields.sparse("post", post);
    fields.sparse("settled_at", settled_at);
    fields.sparse("carrying", carrying);
    return;
  }
  fields.required("done", done);
  fields.sparse("queue", queue);
  fields.sparse("rally", rally);
  fields.sparse("amount", amount);
  fields.sparse("worker", worker);
}

double gap_between(Vec2 centre, double radius, const Thing& thing) {
  const Kind& kind = thing.row();
  const Vec2 nearest = kind.is_unit() ? thing.position : thing.box().nearest_to(centre);
  return distance(centre, nearest) - radius - kind.radius;
}

void Player::describe(Fields& fields) {
  fields.required("minerals", minerals);
  fields.required("gas", gas);
  fields.required("supply", supply);
  fields.required("supply_cap", supply_cap);
  fields.required("mined", mined);
  fields.required("destroyed", destroyed);
  fields.required("began_with_building", began_with_building);
  fields.required("out", out);
}

void State::describe(Fields& fields) {
  fields.required("tick", tick);
  fields.required("players", players, sized(1, most_players));
  fields.required("things", things, sized(0, most_things));
  fields.required("next_id", next_id, between(1, 1e8));
  fields.sparse("marches", marches);
  fields.sparse("marches_begun", marches_begun, between(0, 1e9));
  fields.required("over", over);
  fields.required("winner", winner, between(0, most_players - 1));
}

}  // namespace quarters::outpost
