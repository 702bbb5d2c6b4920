#include "games/outpost/sim/walking.hpp"

#include "games/outpost/sim/crowd.hpp"
#include "games/outpost/sim/steering.hpp"
#include "nav/clearance.hpp"

namespace quarters::outpost {
namespace {

constexpr int second = game_info.ticks_per_second;
constexpr int give_up_ticks = 30 * second;
constexpr double at_the_point = 1e-6;

double way_left(const Thing& unit) {
  return distance(unit.position, unit.route.points.back()) + nav::length_of(unit.route.points);
}

void put_before_route(Thing& unit, const nav::Path& path) {
  unit.route.points.insert(unit.route.points.end(), path.rbegin(), path.rend());
}

void take_route(Thing& unit, const nav::Path& path) {
  unit.route.points.assign(path.rbegin(), path.rend());
  unit.route.nearest = way_left(unit);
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
  if (!is_held_up) return;
  const nav::Path path = world.route(unit, unit.route.wanted, taken);
  if (distance(path.back(), unit.route.points.front()) > at_the_point) return;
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
  const bool is_its_turn = (world.state().tick + unit.id) % (second / 2) == 0;
  if (is_its_turn && !nav::disc_passes(world.grid(), unit.position, points.back(), radius / 2)) {
    // It has been pushed behind something.
    const Vec2 next = points.back();
    points.pop_back();
    put_before_route(unit, world.route(unit, next));
  }
}

Journey walk_to(World& world, Thing& unit, Vec2 place) {
  Route& route = unit.route;
  if (route.points.empty() || distance(place, route.wanted) > 0.2 * distance(unit.position, place)) {
    route.wanted = place;
    take_route(unit, world.route(unit, place));
  }
  if (route.stalled == 2 * second && unit.foe == 0) try_detour(world, unit);
  keep_route_in_sight(world, unit);
  const bool was_yielding = route.yielding > 0;
  take_a_step(world, unit);
  unit.activity = Activity::walking;

  const double left = way_left(unit);
  if (was_yielding) {
    route.nearest = left;
  } else if (left < route.nearest - 2 * unit.row().speed) {
    route.nearest = left;
    route.stalled = 0;
  } else {
    ++route.stalled;
  }
  if (left < at_the_point) return Journey::arrived;
  return route.stalled < give_up_ticks ? Journey::under_way : Journey::stuck;
}

bool meets_one_settled_at(const World& world, const Thing& unit, Vec2 place) {
  bool meets = false;
  world.each_unit_near(square_round(unit.position, unit.row().radius), [&](const Thing& other) {
    meets = meets ||
            (other.settled_at == place && other.player == unit.player && gap_between(unit, other) < 0.05);
  });
  return meets;
}

// With none in reach it is the box's centre, which leads to the nearest place that can be reached.
Vec2 best_place_beside(const World& world, const Thing& unit, const Rect& box) {
  constexpr double detour_for_a_free_place = 6;
  const double radius = unit.row().radius;
  const int region = world.region_at(unit.position);
  Vec2 best = box.centre();
  double least = std::numeric_limits<double>::infinity();
  for (const Vec2 place : places_beside(world, box, radius, unit.position)) {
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

bool go_to(World& world, Thing& unit, Vec2 place, int crowd, bool passing) {
  const Journey journey = walk_to(world, unit, place);
  const Route& route = unit.route;
  const double radius = unit.row().radius;
  const double left = way_left(unit);
  const bool is_among_crowd = left < 1.2 * radius * std::sqrt(crowd);
  if (passing && (journey == Journey::arrived || (crowd > 1 && is_among_crowd))) return true;

  const bool is_close_enough = (is_among_crowd || left < 1.5) && route.stalled >= second;
  const bool may_join_others = is_among_crowd || route.stalled >= 2 * second;
  const bool is_done = journey != Journey::under_way || is_close_enough ||
                       (may_join_others && meets_one_settled_at(world, unit, place));
  if (!is_done || !is_taken(world, unit.position, radius, resting_spacing, unit.id)) return is_done;
  // It is squeezed more than a unit at rest may be. That nearly always passes.
  if (route.stalled < 6 * second) return false;
  if (const auto room = room_near(world, unit, unit.position, resting_spacing)) world.move(unit, *room);
  return true;
}

Journey approach(World& world, Thing& unit, const Thing& target, double reach) {
  if (!target.row().is_unit()) return approach(world, unit, target.box(), reach);
  if (gap_between(unit, target) <= reach) return halt_facing(unit, target.position);
  const Journey journey = walk_to(world, unit, target.position);
  return journey == Journey::under_way || gap_between(unit, target) <= reach ? Journey::under_way
                                                                             : Journey::stuck;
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
  const std::vector<Vec2> places = places_beside(world, box, unit.row().radius, unit.position);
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
