#include "games/outpost/sim/movement/walking.hpp"

#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/marching.hpp"
#include "games/outpost/sim/movement/yielding.hpp"
#include "nav/clearance.hpp"

namespace quarters::outpost {
namespace {

constexpr int second = game_info.ticks_per_second;
constexpr int give_up_ticks = 30 * second;
constexpr int longest_queue_ticks = 90 * second;
constexpr double at_the_point = 1e-6;

// What `World::may_spend` is asked for, on top of the distance.
constexpr double work_of_a_search = 40;
constexpr double work_of_a_detour = 4000;

bool has_waited_too_long(const Route& route) {
  return route.stalled - std::min(route.queued, longest_queue_ticks) >= give_up_ticks;
}

void put_before_route(Thing& unit, const nav::Path& path) {
  unit.route.points.insert(unit.route.points.end(), path.rbegin(), path.rend());
}

void take_route(Thing& unit, const nav::Path& path) {
  unit.route.points.assign(path.rbegin(), path.rend());
  unit.route.nearest = way_left(unit);
}

bool may_search(World& world, const Thing& unit, Vec2 place) {
  return world.may_spend(work_of_a_search + distance(unit.position, place));
}

void find_route(World& world, Thing& unit, Vec2 place, Search search) {
  const double radius = unit.row().radius;
  if (!world.may_spend(2 + distance(unit.position, place) / 12)) return;
  if (search == Search::if_out_of_sight && nav::disc_passes(world.grid(), unit.position, place, radius)) {
    unit.route.points.assign(1, place);
    unit.route.nearest = way_left(unit);
  } else if (may_search(world, unit, place)) {
    take_route(unit, world.route(unit.position, place, radius));
  } else {
    return;
  }
  unit.route.wanted = place;
}

// Routes know nothing of units, so one that stands firm in a lane may have to be gone round by another.
void try_detour(World& world, Thing& unit) {
  constexpr double look = 3;
  std::vector<Cell> taken;
  bool is_held_up = false;
  world.each_unit_near(square_round(unit.position, look), [&](const Thing& other) {
    if (other.id == unit.id || !is_solid(other) || !blocks(other, unit)) return;
    if (cell_at(other.position) != cell_at(unit.position)) taken.push_back(cell_at(other.position));
    is_held_up = is_held_up || gap_between(unit, other) < unit.row().radius;
  });
  if (!is_held_up || !world.may_spend(work_of_a_detour)) return;
  // A unit in a column has to leave it, since the gates ahead may lie in the same lane.
  const Order* order = unit.order();
  const bool is_of_a_group = order && order->part;
  const Vec2 end = is_of_a_group ? order->destination() : unit.route.points.front();
  const nav::Path path = world.route(unit.position, end, unit.row().radius, taken);
  if (distance(path.back(), end) > at_the_point) return;
  if (is_of_a_group) {
    leave_column(unit);
    unit.route.wanted = end;
  }
  take_route(unit, path);
  unit.route.stalled = 0;
}

// A crowd cannot all tread on one point, so each goes on to the next as soon as the way there is clear.
void keep_route_in_sight(World& world, Thing& unit) {
  std::vector<Vec2>& points = unit.route.points;
  const double radius = unit.row().radius;
  while (points.size() > 1) {
    const double left = distance(unit.position, points.back());
    const bool may_go_on =
        left < at_the_point ||
        (left < 3 && nav::disc_passes(world.grid(), unit.position, points[points.size() - 2], radius));
    if (!may_go_on) break;
    points.pop_back();
  }
  if ((world.state().tick + unit.id) % (second / 2) != 0) return;
  constexpr double look = 6;
  const Vec2 next = points.back();
  const Vec2 ahead = mix(unit.position, next, look / std::max(look, distance(unit.position, next)));
  if (nav::disc_passes(world.grid(), unit.position, ahead, radius / 2) || !may_search(world, unit, next))
    return;
  // The unit has been pushed behind something.
  points.pop_back();
  put_before_route(unit, world.route(unit.position, next, radius));
}

void note_progress(Thing& unit, double left) {
  Route& route = unit.route;
  if (route.yield.is_on()) {
    route.nearest = left;
    // Making way for its own group is part of the crush at their goal, which has to end.
    const bool is_for_its_own = unit.order() && unit.order()->place == route.yield.bound_for;
    route.stalled = is_for_its_own ? route.stalled + 1 : 0;
    route.queued = 0;
  } else if (left < route.nearest - 2 * unit.row().speed) {
    route.nearest = left;
    route.stalled = route.queued = 0;
  } else {
    ++route.stalled;
    route.queued += route.is_queueing ? 1 : 0;
  }
}

void step_through_others(World& world, Thing& unit) {
  const Vec2 next = unit.route.points.back();
  const Kind& kind = unit.row();
  const Vec2 to =
      distance(unit.position, next) <= kind.speed ? next : unit.position + heading_of(unit) * kind.speed;
  if (world.grid().open(cell_at(to))) world.move(unit, nav::pushed_clear(world.grid(), to, kind.radius));
}

// Taken at once, so that the order ends in the tick in which the unit gets there.
bool take_last_step(World& world, Thing& unit) {
  const Vec2 end = unit.route.points.front();
  if (is_taken(world, end, unit.row().radius, 0.97, unit.id)) return false;
  world.move(unit, end);
  return true;
}

bool meets_one_settled_at(const World& world, const Thing& unit, Vec2 place) {
  return world.any_unit_near(square_round(unit.position, unit.row().radius), [&](const Thing& other) {
    return other.settled_at == place && other.player == unit.player && gap_between(unit, other) < 0.05;
  });
}

// With no side in reach this gives the box's centre, which leads to the nearest place that can be reached.
Vec2 best_place_beside(const World& world, const Thing& unit, const Rect& box) {
  constexpr double detour_for_a_free_place = 6;
  const double radius = unit.row().radius;
  const int region = world.region_at(unit.position);
  Vec2 best = box.centre();
  double least = std::numeric_limits<double>::infinity();
  for (const Vec2 place : places_beside(world.grid(), box, radius, unit.position)) {
    double cost = distance(unit.position, place);
    if (cost >= least || world.region_at(place) != region) continue;
    if (is_solid(unit) && is_taken(world, place, radius, resting_spacing, unit.id))
      cost += detour_for_a_free_place;
    if (cost < least) {
      least = cost;
      best = place;
    }
  }
  return best;
}

Journey halt_facing(Thing& unit, Vec2 point) {
  unit.route = {};
  unit.face(point);
  return Journey::arrived;
}

}  // namespace

double way_left(const Thing& unit) {
  const std::vector<Vec2>& points = unit.route.points;
  return distance(unit.position, points.back()) + (points.size() > 1 ? nav::length_of(points) : 0);
}

void shift_aim(Thing& unit, Vec2 to) {
  Route& route = unit.route;
  if (to == route.wanted) return;
  route.nearest += distance(unit.position, to) - way_left(unit);
  route.points[0] = route.wanted = to;
}

Journey walk_to(World& world, Thing& unit, Vec2 place, Search search) {
  Route& route = unit.route;
  if (route.points.empty() ||
      (place != route.wanted && distance(place, route.wanted) > 0.2 * distance(unit.position, place))) {
    find_route(world, unit, place, search);
  }
  if (route.points.empty()) return Journey::under_way;
  if (route.stalled % (8 * second) == 2 * second && unit.foe == 0) try_detour(world, unit);
  if (route.stalled % second == second / 2 && unit.order() && is_solid(unit))
    ask_idle_to_make_way(world, unit);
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

bool can_get_no_further(const World& world, const Thing& unit, Vec2 place) {
  const int stalled = unit.route.stalled;
  return has_waited_too_long(unit.route) ||
         (stalled >= 3 * second && meets_one_settled_at(world, unit, place));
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
                       ((is_among_crowd || left < 1.5) && route.stalled >= second) ||
                       (is_among_crowd && meets_one_settled_at(world, unit, goal.place));
  // A unit that is squeezed more than one at rest may be does better to keep jostling.
  return is_done && (route.stalled >= 6 * second || journey == Journey::arrived ||
                     !is_taken(world, unit.position, radius, resting_spacing, unit.id));
}

Journey approach(World& world, Thing& unit, const Thing& target, double reach) {
  if (!target.row().is_unit()) return approach(world, unit, target.box(), reach);
  if (gap_between(unit, target) <= reach) return halt_facing(unit, target.position);
  const Journey journey = walk_to(world, unit, target.position);
  // The end of its route may be where the target was a moment ago.
  if (journey == Journey::arrived && unit.route.wanted != target.position) {
    unit.route.points.clear();
    return Journey::under_way;
  }
  return journey == Journey::under_way ? journey : Journey::stuck;
}

Journey approach(World& world, Thing& unit, const Rect& box, double reach) {
  const auto is_there = [&] {
    return distance(unit.position, box.nearest_to(unit.position)) <= unit.row().radius + reach &&
           !is_inside(unit, box);
  };
  if (is_there()) return halt_facing(unit, box.nearest_to(unit.position));
  Route& route = unit.route;
  const bool leads_there = is_under_way(unit) && box.grown(0.6).contains(route.wanted);
  if (!leads_there || route.stalled % second == second - 1) {
    route.wanted = best_place_beside(world, unit, box);
    route.points.clear();
  }
  const Journey journey = walk_to(world, unit, route.wanted);
  return journey == Journey::under_way || is_there() ? Journey::under_way : Journey::stuck;
}

bool can_get_beside(const World& world, const Thing& unit, const Rect& box) {
  const int region = world.region_at(unit.position);
  const std::vector<Vec2> places = places_beside(world.grid(), box, unit.row().radius, unit.position);
  return std::any_of(places.begin(), places.end(),
                     [&](Vec2 place) { return world.region_at(place) == region; });
}

void reroute_round(World& world, const Rect& area) {
  for (Thing& unit : world.state().things) {
    std::vector<Vec2>& points = unit.route.points;
    for (std::size_t index = 0; index < points.size(); ++index) {
      const Vec2 from = index + 1 < points.size() ? points[index + 1] : unit.position;
      if (Rect::between(from, points[index]).grown(1).overlaps(area) &&
          !nav::disc_passes(world.grid(), from, points[index], unit.row().radius)) {
        points.clear();
      }
    }
  }
}

}  // namespace quarters::outpost
