#include "games/outpost/sim/state.hpp"

namespace quarters::outpost {
namespace {

// A way may lead to a lane that lies beyond the edge.
constexpr Limits round_a_map = between(-4 * most_tiles_a_side, 4 * most_tiles_a_side);

// Like `sparse`, for a field whose usual value is not zero.
template <class T>
void unless_usual(Fields& fields, std::string_view key, T& field, T usual, Limits limits = {}) {
  if (fields.reading() || field != usual) fields.optional(key, field, limits);
}

// The part is made only if the file has something for it.
template <class Part, class Members>
void describe_boxed(Fields& fields, Boxed<Part>& part, std::initializer_list<std::string_view> keys,
                    Members members) {
  const bool is_listed =
      std::any_of(keys.begin(), keys.end(), [&](std::string_view key) { return fields.has(key); });
  if (is_listed || (!fields.reading() && part.may_hold_any())) members(part.edit());
}

}  // namespace

Names names_of(Activity /*tag*/) {
  static constexpr std::array<std::string_view, 6> names{"standing", "walking",  "fighting",
                                                         "mining",   "building", "healing"};
  return names;
}

void Order::describe(Fields& fields) {
  fields.required("do", verb);
  fields.sparse("target", target);
  fields.sparse("place", place, any_place);
  if (verb == Verb::build) fields.required("kind", kind);
  if (verb == Verb::use) fields.required("ability", ability);
  fields.sparse("back", back, any_place);
  unless_usual(fields, "crowd", crowd, 1, between(1, most_things));
  fields.sparse("part", part);
  fields.sparse("drop_off", drop_off);
  fields.sparse("has_seen", has_seen);
  fields.sparse("seal", seal);
  fields.sparse("presses_on_until", presses_on_until);
  fields.sparse("patience", patience);
  fields.sparse("by_sight", by_sight);
}

void Yield::describe(Fields& fields) {
  fields.required("ticks", ticks, between(0, 1000));
  fields.required("to", to);
  fields.required("bound_for", bound_for, any_place);
  fields.required("towards", towards, between(-2, 2));
}

void Route::describe(Fields& fields) {
  fields.sparse("wanted", wanted, any_place);
  fields.sparse("points", points, round_a_map);
  fields.sparse("nearest", nearest);
  fields.sparse("stalled", stalled, any_count);
  fields.sparse("is_queueing", is_queueing);
  fields.sparse("queued", queued, any_count);
  fields.sparse("swerve", swerve);
  fields.sparse("yield", yield);
  fields.sparse("horizon", horizon, any_place);
  fields.sparse("pace", pace, between(0, 0.3));
  fields.sparse("last_step", last_step, between(-1, 1));
  fields.sparse("meets_oncoming", meets_oncoming);
  fields.sparse("flank", flank, between(-2, 2));
}

void Rally::describe(Fields& fields) {
  fields.required("place", place, any_place);
  fields.sparse("target", target);
  fields.sparse("by_sight", by_sight);
  fields.sparse("gathers", gathers);
}

void Research::describe(Fields& fields) {
  fields.required("upgrade", upgrade);
  fields.sparse("progress", progress, any_count);
}

void Timer::describe(Fields& fields) {
  fields.required("ability", ability);
  fields.sparse("ticks", ticks, any_count);
}

Effect Powers::together() const {
  Effect all;
  for (const Timer& timer : effects) {
    const Effect one = timer.ability->effect.value_or(Effect{});
    all.speed = std::clamp(all.speed * one.speed, 0.1, 10.0);
    all.fire_rate = std::clamp(all.fire_rate * one.fire_rate, 0.1, 10.0);
    all.armour += one.armour;
    all.cloaks = all.cloaks || one.cloaks;
    all.stuns = all.stuns || one.stuns;
  }
  return all;
}

bool Powers::is_under(AbilityId ability) const {
  return std::any_of(effects.begin(), effects.end(),
                     [&](const Timer& timer) { return timer.ability == ability; });
}

int Powers::cooldown_of(AbilityId ability) const {
  for (const Timer& timer : cooldowns) {
    if (timer.ability == ability) return timer.ticks;
  }
  return 0;
}

bool Thing::is_cloaked() const {
  const Kind& own = row();
  return (own.cloaked && done) || (deployed && own.deploys && own.deploys->cloaks && weapon()) ||
         effect().cloaks;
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
  const Limits figure = between(0, 1e6);
  fields.required("id", id, between(1, most_ids));
  fields.required("kind", kind);
  unless_usual(fields, "player", player, nobody, between(nobody, most_players - 1));
  fields.required("at", position, on_a_map);
  if (fields.reading()) previous = position;
  fields.sparse("hp", hp, figure);
  fields.sparse("progress", progress, figure);
  unless_usual(fields, "facing", facing, 4, between(0, 7));
  fields.sparse("activity", activity);
  fields.sparse("cooldown", cooldown, figure);
  fields.sparse("foe", foe);
  fields.sparse("worker", worker);
  fields.sparse("tag", tag);
  fields.sparse("shield", shield, figure);
  fields.sparse("shaken", shaken, figure);
  fields.sparse("hidden_from", hidden_from);
  fields.sparse("on_field", on_field);
  describe_boxed(fields, powers, {"energy", "cooldowns", "effects", "kills"}, [&](Powers& own) {
    fields.sparse("energy", own.energy, figure);
    fields.sparse("cooldowns", own.cooldowns, sized(0, 250));
    fields.sparse("effects", own.effects, sized(0, 250));
    fields.sparse("kills", own.kills, any_count);
  });
  const auto describe_hold = [&] {
    describe_boxed(fields, hold, {"passengers"},
                   [&](Hold& own) { fields.sparse("passengers", own.passengers, sized(0, 100)); });
  };
  if (row().is_unit()) {
    // A unit may put one more order first, to step clear of others.
    fields.sparse("orders", orders, sized(0, most_queued_orders + 1));
    fields.required("route", route);
    fields.sparse("post", post, round_a_map);
    fields.sparse("settled_at", settled_at, any_place);
    fields.sparse("carrying", carrying, figure);
    fields.sparse("cargo", cargo);
    fields.sparse("inside", inside);
    fields.sparse("deployed", deployed);
    fields.sparse("deploy_progress", deploy_progress, figure);
    return describe_hold();
  }
  unless_usual(fields, "done", done, true);
  describe_boxed(fields, works, {"queue", "beside", "rally", "research", "seed"}, [&](Works& own) {
    fields.sparse("queue", own.queue, sized(0, 100));
    fields.sparse("beside", own.beside, figure.sized(0, most_at_once));
    fields.sparse("rally", own.rally);
    fields.sparse("research", own.research);
    fields.sparse("seed", own.seed);
  });
  describe_hold();
  fields.sparse("under", under);
  fields.sparse("cover", cover);
  fields.sparse("amount", amount, between(0, most_in_the_bank));
}

double gap_between(Vec2 centre, double radius, const Thing& thing) {
  const Kind& kind = thing.row();
  const Vec2 nearest = kind.is_unit() ? thing.position : thing.box().nearest_to(centre);
  return distance(centre, nearest) - radius - kind.radius;
}

void Sight::describe(Fields& fields) {
  visible.describe(fields, "visible");
  explored.describe(fields, "explored");
  sky.describe(fields, "sky");
  fields.sparse("remembered", remembered, sized(0, most_remembered));
  fields.sparse("revision", revision, any_count);
}

void Glimpse::describe(Fields& fields) {
  fields.required("team", team, between(0, most_players - 1));
  fields.required("centre", centre, any_place);
  fields.required("radius", radius, between(0, 2 * most_tiles_a_side));
  fields.required("until", until, any_count);
}

void Zone::describe(Fields& fields) {
  fields.required("ability", ability);
  fields.required("player", player, between(0, most_players - 1));
  fields.required("user", user);
  fields.required("centre", centre, on_a_map);
  fields.required("until", until, any_count);
}

void Firings::describe(Fields& fields) {
  fields.sparse("count", count, any_count);
  fields.sparse("last_tick", last_tick, any_count);
}

void Message::describe(Fields& fields) {
  fields.required("tick", tick, any_count);
  fields.required("trigger", trigger, any_count);
  fields.required("action", action, any_count);
}

void State::describe(Fields& fields) {
  fields.required("tick", tick, between(0, 1e8));
  fields.required("players", players, sized(1, most_players));
  fields.required("things", things, sized(0, 2 * most_things));
  fields.required("next_id", next_id, between(1, most_ids));
  fields.sparse("marches", marches);
  fields.sparse("marches_begun", marches_begun, any_count);
  fields.sparse("over", over);
  fields.sparse("winner", winner, between(0, most_players - 1));
  fields.sparse("sights", sights, sized(0, most_players));
  fields.sparse("glimpses", glimpses, sized(0, most_glimpses));
  fields.sparse("zones", zones, sized(0, most_zones));
  fields.required("sample_ticks", sample_ticks, between(game_info.ticks_per_second, 1e8));
  fields.sparse("goals", goals);
  fields.sparse("triggers", triggers);
  fields.sparse("variables", variables, any_count);
  fields.sparse("draws", draws, any_count);
  fields.sparse("messages", messages, sized(0, most_messages));
}

}  // namespace quarters::outpost
