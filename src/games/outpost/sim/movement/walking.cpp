#include "games/outpost/sim/movement/walking.hpp"

#include "games/outpost/sim/fog/sight.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/nearest.hpp"
#include "games/outpost/sim/movement/patience.hpp"
#include "games/outpost/sim/movement/yielding.hpp"

namespace quarters::outpost {
namespace {

constexpr int second = game_info.ticks_per_second;
constexpr int give_up_ticks = 30 * second;
constexpr int longest_queue_ticks = 90 * second;
constexpr int pressing_on_ticks = 10 * second;
constexpr double at_the_point = 1e-6;

bool has_waited_too_long(const Route& route) {
  return route.stalled - std::min(route.queued, longest_queue_ticks) >= give_up_ticks;
}

void note_progress(Thing& unit, double left) {
  Route& route = unit.route;
  if (route.yield.is_on()) {
    route.nearest = left;
    // Making way for its own group is part of the crush at their goal, which has to end.
    const bool is_for_its_own = unit.order() && unit.order()->place == route.yield.bound_for;
    route.stalled = is_for_its_own ? route.stalled + 1 : 0;
    route.queued = 0;
  } else if (left < route.nearest - 2 * unit.speed()) {
    route.nearest = left;
    route.stalled = route.queued = 0;
  } else {
    ++route.stalled;
    route.queued += route.is_queueing ? 1 : 0;
  }
}

void feel_round(World& world, const Thing& unit) {
  reveal(world.state(), world.state().players[unit.player].team, unit.position, unit.row().radius + 1.5,
         second);
}

// A structure can be right in front of a unit and out of its sight, as on the top of a ramp.
bool bumps_into_the_unknown(const World& world, const Thing& unit) {
  const Vec2 ahead = unit.position + heading_of(unit) * 0.25;
  return !world.ground_for(unit.row()).fits(ahead) && world.ground_known_to(unit).fits(ahead);
}

void try_to_get_on(World& world, Thing& unit) {
  const int stalled = unit.route.stalled;
  if (stalled % (8 * second) == 2 * second && unit.foe == 0 && is_solid(unit)) try_detour(world, unit);
  if (stalled % second != second / 2) return;
  if (unit.order() && is_solid(unit)) ask_idle_to_make_way(world, unit);
  if (bumps_into_the_unknown(world, unit)) feel_round(world, unit);
}

void step_through_others(World& world, Thing& unit) {
  const Vec2 next = unit.route.points.back();
  const double stride = stride_of(unit);
  const Vec2 to = distance(unit.position, next) <= stride ? next : unit.position + heading_of(unit) * stride;
  const Ground ground = world.ground_for(unit.row());
  if (ground.is_open(to)) world.move(unit, ground.pushed_clear(to));
}

// Taken at once, so that the order ends in the tick in which the unit gets there.
bool take_last_step(World& world, Thing& unit) {
  const Vec2 end = unit.route.points.front();
  if (unit.row().flies) return unit.position == end;
  if (is_taken(world, end, unit.row().radius, 0.97, unit.id) || !world.ground_for(unit.row()).fits(end))
    return false;
  world.move(unit, end);
  return true;
}

bool meets_one_settled_at(const World& world, const Thing& unit, Vec2 place) {
  return world.any_unit_within(unit.position, unit.row().radius + 0.05, [&](const Thing& other) {
    return other.settled_at == place && other.player == unit.player &&
           other.row().flies == unit.row().flies && gap_between(unit, other) < 0.05;
  });
}

Journey halt_facing(Thing& unit, Vec2 point) {
  if (is_under_way(unit) || unit.route.flank) renew_patience(unit);
  // Every miner and shooter comes here in each tick, and a copy is quicker than a new one.
  static const Route none;
  unit.route = none;
  unit.face(point);
  return Journey::arrived;
}

// Jostling for the end of a route is of no use if the target is out of reach from there.
bool is_held_up_for_nothing(const Thing& unit, const Rect& box, double reach) {
  const Vec2 end = unit.route.points.front();
  return unit.route.stalled > 2 * second && distance(end, box.nearest_to(end)) > unit.row().radius + reach;
}

Journey walk_up_to_unit(World& world, Thing& unit, const Thing& target, double reach, double more) {
  if (gap_between(unit, target) <= reach) return halt_facing(unit, target.position);
  const Journey journey = walk_to(world, unit, target.position);
  if (!is_under_way(unit)) return journey;
  const Route& route = unit.route;
  const double near_enough = target.row().radius + reach;
  // A chase is not a wait.
  if (target.activity == Activity::walking &&
      distance(route.points.front(), route.wanted) <= unit.row().radius + near_enough) {
    renew_patience(unit);
  } else if (is_held_up_for_nothing(unit, square_round(route.wanted, 0), near_enough) ||
             walks_in_vain(world, unit, target.id, more)) {
    return Journey::stuck;
  }
  // The end of its route may be where the target was a moment ago.
  if (journey == Journey::arrived && route.wanted != target.position) {
    unit.route.points.clear();
    return Journey::under_way;
  }
  return journey == Journey::under_way ? journey : Journey::stuck;
}

Journey walk_up_to_box(World& world, Thing& unit, const Rect& box, double reach, int aim, double more) {
  const auto is_there = [&] {
    return distance(unit.position, box.nearest_to(unit.position)) <= unit.row().radius + reach &&
           !is_inside(unit, box);
  };
  if (is_there()) return halt_facing(unit, box.nearest_to(unit.position));
  Route& route = unit.route;
  const bool leads_there =
      is_under_way(unit) && box.grown(0.6 + excess_of(unit.row().radius)).contains(route.wanted);
  if (!leads_there || route.stalled % second == second - 1) {
    route.points.clear();
    find_route_beside(world, unit, box);
    if (!is_under_way(unit)) return Journey::under_way;
  }
  const Journey journey = walk_to(world, unit, route.wanted);
  if (is_there()) return Journey::under_way;
  const bool goes_on = journey == Journey::under_way && !is_held_up_for_nothing(unit, box, reach) &&
                       !walks_in_vain(world, unit, aim, more);
  return goes_on ? Journey::under_way : Journey::stuck;
}

}  // namespace

Journey walk_to(World& world, Thing& unit, Vec2 place, Search search) {
  Route& route = unit.route;
  if (route.points.empty() ||
      (place != route.wanted && distance(place, route.wanted) > 0.2 * distance(unit.position, place))) {
    find_route(world, unit, place, search);
  }
  if (route.points.empty()) return Journey::under_way;
  if (route.stalled > 0) try_to_get_on(world, unit);
  keep_route_in_sight(world, unit);
  const double left = way_left(unit);
  if (left < at_the_point) return Journey::arrived;
  note_progress(unit, left);
  if (is_solid(unit)) scan_horizon(world.state(), unit);
  if (route.yield.ticks > 0) keep_giving_way(world, unit);
  if (route.yield.is_on() && route.yield.towards == Vec2{}) return Journey::under_way;
  unit.activity = Activity::walking;
  unit.face(route.yield.is_on() ? unit.position + route.yield.towards : route.points.back());
  if (!is_solid(unit)) step_through_others(world, unit);
  return has_waited_too_long(route) ? Journey::stuck : Journey::under_way;
}

bool waits_in_queue(const World& world, Thing& unit) {
  Route& route = unit.route;
  // `try_to_get_on` acts on each half second of being held up.
  if (!world.is_a_legion(unit.player) || route.stalled % (second / 2) == 0 || route.yield.ticks > 0 ||
      !is_under_way(unit) || !sits_out(unit, world.state().tick, true))
    return false;
  ++route.stalled;
  route.queued += route.is_queueing ? 1 : 0;
  unit.activity = Activity::walking;
  return true;
}

bool walks_unthinking(const World& world, Thing& unit) {
  constexpr int ticks_between_glances = 4;
  constexpr double far_off = 3;
  const Route& route = unit.route;
  if (!world.is_a_legion(unit.player) || (world.state().tick + unit.id) % ticks_between_glances == 0)
    return false;
  const bool has_a_clear_run = route.stalled == 0 && route.points.size() == 1 && route.nearest >= far_off &&
                               route.yield.ticks == 0 && !route.meets_oncoming && route.last_step != Vec2{};
  if (!has_a_clear_run || !is_solid(unit)) return waits_in_queue(world, unit);
  unit.activity = Activity::walking;
  return true;
}

bool can_get_no_further(const World& world, Thing& unit, Vec2 place) {
  const bool is_in_vain = !unit.post && walks_in_vain(world, unit, 0);
  return is_in_vain || has_waited_too_long(unit.route) ||
         (unit.route.stalled >= 3 * second && meets_one_settled_at(world, unit, place));
}

bool go_to(World& world, Thing& unit, const Goal& goal, bool passing) {
  const bool is_of_a_group = unit.order() && unit.order()->part;
  const Journey journey =
      walk_to(world, unit, goal.spot, is_of_a_group ? Search::if_out_of_sight : Search::always);
  if (!is_under_way(unit)) return false;
  const Route& route = unit.route;
  const double radius = unit.row().radius;
  const double left = way_left(unit);
  if (left < stride_of(unit) + at_the_point && take_last_step(world, unit)) return true;
  const bool is_among_crowd = left < 1.2 * radius * std::sqrt(goal.crowd);
  if (passing && (journey == Journey::arrived || (goal.crowd > 1 && is_among_crowd))) return true;

  const bool is_done = journey == Journey::arrived || can_get_no_further(world, unit, goal.place) ||
                       ((is_among_crowd || left < 1.5 + 2 * excess_of(radius)) && route.stalled >= second) ||
                       (is_among_crowd && meets_one_settled_at(world, unit, goal.place));
  // A unit that is squeezed more than one at rest may be does better to keep jostling.
  return is_done && (route.stalled >= 6 * second || journey == Journey::arrived || is_out_of_patience(unit) ||
                     unit.row().flies || !is_taken(world, unit.position, radius, resting_spacing, unit.id));
}

Journey approach(World& world, Thing& unit, const Thing& target, double reach, double more) {
  const Journey journey = target.row().is_unit()
                              ? walk_up_to_unit(world, unit, target, reach, more)
                              : walk_up_to_box(world, unit, target.box(), reach, target.id, more);
  return journey == Journey::stuck ? give_up_on(world, unit, target) : journey;
}

Journey approach(World& world, Thing& unit, const Rect& box, double reach) {
  return walk_up_to_box(world, unit, box, reach, unit.order() ? unit.order()->target : 0, 0);
}

Journey approach_unseen(World& world, Thing& unit, const Rect& box) {
  const Journey journey = approach(world, unit, box, arms_reach);
  if (journey != Journey::arrived) return journey;
  if ((world.state().tick + unit.id) % (second / 2) == 0) feel_round(world, unit);
  return waits_in_vain(world, unit, 0, 0) ? Journey::stuck : journey;
}

Journey give_up_on(const World& world, Thing& unit, const Thing& target) {
  if (unit.foe == target.id && !unit.orders.empty())
    unit.orders[0].presses_on_until = world.state().tick + pressing_on_ticks;
  return Journey::stuck;
}

bool presses_on(const World& world, const Thing& unit) {
  return !unit.orders.empty() && world.state().tick < unit.orders[0].presses_on_until;
}

bool can_get_beside(const World& world, const Thing& unit, const Rect& box) {
  return unit.row().flies || leads_beside(world.ground_known_to(unit), unit.position, box);
}

}  // namespace quarters::outpost
