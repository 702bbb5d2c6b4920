#include "games/outpost/sim/walking.hpp"

#include "games/outpost/sim/crowd.hpp"
#include "games/outpost/sim/steering.hpp"
#include "nav/clearance.hpp"

namespace quarters::outpost {
namespace {

constexpr int second = game_info.ticks_per_second;
constexpr int give_up_ticks = 30 * second;
constexpr double at_the_point = 1e-6;

void aim_at_next_point(Thing& unit) {
  unit.route.nearest = distance(unit.position, unit.route.points.back());
}

void put_before_route(World& world, Thing& unit, Vec2 place) {
  const nav::Path path = world.route(unit, place);
  unit.route.points.insert(unit.route.points.end(), path.rbegin(), path.rend());
  aim_at_next_point(unit);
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
    aim_at_next_point(unit);
  }
  const bool is_its_turn = (world.state().tick + unit.id) % (second / 2) == 0;
  if (is_its_turn && !nav::disc_passes(world.grid(), unit.position, points.back(), radius / 2)) {
    // It has been pushed behind something.
    const Vec2 next = points.back();
    points.pop_back();
    put_before_route(world, unit, next);
  }
}

Journey walk_to(World& world, Thing& unit, Vec2 place) {
  Route& route = unit.route;
  if (route.points.empty() || distance(place, route.wanted) > 0.2 * distance(unit.position, place)) {
    route.wanted = place;
    route.points.clear();
    put_before_route(world, unit, place);
  }
  keep_route_in_sight(world, unit);
  const bool was_yielding = route.yielding > 0;
  take_a_step(world, unit);
  unit.activity = Activity::walking;

  const double left = distance(unit.position, route.points.back());
  if (route.points.size() == 1 && left < at_the_point) return Journey::arrived;
  if (was_yielding) {
    route.nearest = left;
  } else if (left < route.nearest - 2 * unit.row().speed) {
    route.nearest = left;
    route.stalled = 0;
  } else {
    ++route.stalled;
  }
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
  if (walk_to(world, unit, place) != Journey::under_way) return true;
  const Route& route = unit.route;
  const double radius = unit.row().radius;
  const double left = distance(unit.position, route.points.front());
  const bool is_among_crowd = route.points.size() == 1 && left < 1.2 * radius * std::sqrt(crowd);
  if (passing && crowd > 1 && is_among_crowd) return true;
  if (!is_among_crowd && route.stalled < second) return false;
  if (route.stalled < 4 * second && is_taken(world, unit.position, radius, resting_spacing, unit.id))
    return false;
  const bool is_close = is_among_crowd || (route.points.size() == 1 && left < 1.5);
  return meets_one_settled_at(world, unit, place) || (is_close && route.stalled >= second);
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
