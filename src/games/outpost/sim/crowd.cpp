#include "games/outpost/sim/crowd.hpp"

#include "core/trig.hpp"
#include "nav/clearance.hpp"

namespace quarters::outpost {
namespace {

// Rounding must not turn a touch into an overlap.
constexpr double hair = 1e-6;
// An overlap this small is left alone, so that a crowd comes to a full stop.
constexpr double slack = 0.04;
constexpr double longest_push = 0.15;
constexpr double least_relief = 1e-5;

bool stands_firm(const Thing& unit) {
  return unit.activity == Activity::fighting || unit.activity == Activity::building ||
         unit.is_ordered_to(Verb::hold);
}

// No move takes a pair nearer than this, so the bounds on overlap hold whatever the crush.
double least_distance(const Thing& unit, const Thing& other) {
  const double touching = unit.row().radius + other.row().radius;
  if (blocks(other, unit)) return touching - slack / 2;
  return touching * (is_under_way(unit) && is_under_way(other) ? passing_spacing : resting_spacing);
}

// How far, and which way, the unit is pushed by one that overlaps it.
Vec2 push_from(const Thing& other, const Thing& unit) {
  const Vec2 apart = unit.position - other.position;
  const double touching = unit.row().radius + other.row().radius;
  if (length_squared(apart) >= (touching - slack) * (touching - slack)) return {};
  const double depth = touching - length(apart);
  const Vec2 away = apart == Vec2{} ? direction(unit.id * 137.0) : normalized(apart);
  if (stands_firm(unit) && depth < touching * (1 - resting_spacing)) return {};
  if (is_under_way(unit)) return away * (depth * (is_under_way(other) ? 0.3 : 0.1));
  if (!is_under_way(other)) return away * (depth * 0.6);
  // A step to the side gets out of the way; a step ahead only stays in it.
  const Vec2 side = perpendicular(normalized(other.route.points.back() - other.position));
  return normalized(away + (dot(side, away) < 0 ? -side : side)) * depth;
}

double crush_on(const World& world, const Thing& unit) {
  double crush = 0;
  world.each_unit_near(square_round(unit.position, unit.row().radius), [&](const Thing& other) {
    const double depth = -gap_between(unit, other) - slack / 2;
    if (other.id != unit.id && depth > 0 && is_solid(other)) crush += depth * depth;
  });
  return crush;
}

// A disc that a unit's centre must stay out of.
struct Limit {
  Vec2 centre;
  double distance;
};

std::optional<Vec2> slide_within(const nav::Grid& grid, const std::vector<Limit>& limits, Vec2 place,
                                 double radius) {
  // Between two obstacles, moving just clear of each in turn would never end.
  for (const double margin : {hair, 0.01, 0.03, 0.0}) {
    if (!grid.open(cell_at(place))) break;
    place = nav::pushed_clear(grid, place, radius);
    const auto broken = std::find_if(limits.begin(), limits.end(), [&](const Limit& limit) {
      return length_squared(place - limit.centre) < limit.distance * limit.distance;
    });
    if (broken == limits.end()) return place;
    place = broken->centre + normalized(place - broken->centre) * (broken->distance + margin);
  }
  return std::nullopt;
}

}  // namespace

bool blocks(const Thing& other, const Thing& unit) {
  return other.player != unit.player || stands_firm(other);
}

bool is_inside(const Thing& unit, const Rect& area) {
  return distance(unit.position, area.nearest_to(unit.position)) < unit.row().radius - hair;
}

bool is_taken(const World& world, Vec2 centre, double radius, double spacing, int except) {
  bool taken = false;
  world.each_unit_near(square_round(centre, radius), [&](const Thing& other) {
    taken = taken || (other.id != except && is_solid(other) &&
                      distance(centre, other.position) < (radius + other.row().radius) * spacing - hair);
  });
  return taken;
}

void shift(World& world, Thing& unit, Vec2 by) {
  const double radius = unit.row().radius;
  const double stride = length(by);
  std::vector<Limit> limits;
  if (is_solid(unit)) {
    world.each_unit_near(square_round(unit.position, radius + stride), [&](const Thing& other) {
      if (other.id == unit.id || length_squared(other.position - unit.position) > 2 || !is_solid(other))
        return;
      const double now = distance(other.position, unit.position);
      const double least = least_distance(unit, other);
      if (now < least + stride) limits.push_back({other.position, std::min(now, least)});
    });
  }
  for (const double share : {1.0, 0.8, 0.4, 0.15}) {
    const auto to = slide_within(world.grid(), limits, unit.position + by * share, radius);
    if (!to || distance(unit.position, *to) > stride + hair) continue;
    world.move(unit, *to);
    return;
  }
}

void spread_out(World& world) {
  for (Thing& unit : world.state().things) {
    if (!unit.row().is_unit() || !is_solid(unit)) continue;
    Vec2 push;
    bool all_stand = !is_under_way(unit);
    world.each_unit_near(square_round(unit.position, unit.row().radius), [&](const Thing& other) {
      if (other.id == unit.id || length_squared(other.position - unit.position) > 1 || !is_solid(other))
        return;
      push += push_from(other, unit);
      all_stand = all_stand && !is_under_way(other);
    });
    const double strength = length(push);
    if (strength <= slack / 8) continue;
    const Vec2 before = unit.position;
    const double crush = all_stand ? crush_on(world, unit) : 0;
    shift(world, unit, push * std::min(1.0, longest_push / strength));
    // Every move in a standing crowd must ease it, or one that is hemmed in would jostle for ever.
    if (all_stand && crush_on(world, unit) > crush - least_relief) world.move(unit, before);
  }
}

std::optional<Vec2> room_near(const World& world, const Thing& unit, Vec2 near, double spacing,
                              const Rect& avoid) {
  constexpr int most_rings = 64;
  const double radius = unit.row().radius;
  const int region = world.region_at(near);
  const auto has_room = [&](Vec2 place) {
    return (avoid.empty() || !avoid.grown(radius).contains(place)) &&
           !is_taken(world, place, radius, spacing, unit.id);
  };
  for (int ring = 0; ring <= most_rings; ++ring) {
    std::optional<Vec2> best;
    for (int y = -ring; y <= ring; ++y) {
      for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
        const Vec2 point = near + corner_of({x, y}) * 0.5;
        if (world.region_at(point) != region) continue;
        const Vec2 place = nav::pushed_clear(world.grid(), point, radius);
        if ((!best || distance(near, place) < distance(near, *best)) && has_room(place)) best = place;
      }
    }
    if (best) return best;
  }
  return std::nullopt;
}

std::vector<Vec2> places_beside(const World& world, const Rect& box, double radius, Vec2 from) {
  std::vector<Vec2> places;
  const auto add = [&](Cell tile) {
    if (!world.grid().open(tile)) return;
    const Rect play = square_round(centre_of(tile), 0.5 - radius);
    places.push_back(play.nearest_to(box.nearest_to(from)));
  };
  const Cell first = cell_at(box.top_left());
  const Cell end = cell_at(box.bottom_right());
  for (int x = first.x; x < end.x; ++x) {
    add({x, end.y});
    add({x, first.y - 1});
  }
  for (int y = first.y; y < end.y; ++y) {
    add({end.x, y});
    add({first.x - 1, y});
  }
  return places;
}

}  // namespace quarters::outpost
