#include "games/outpost/sim/movement/crowd.hpp"

#include "core/trig.hpp"
#include "games/outpost/sim/movement/nearest.hpp"

namespace quarters::outpost {

bool stands_firm(const Thing& unit) {
  return unit.activity == Activity::fighting || unit.activity == Activity::building || unit.is_anchored() ||
         (unit.is_ordered_to(Verb::hold) && !unit.post) || unit.is_stunned();
}

bool blocks(const Thing& other, const Thing& unit) {
  return !other.is_friend_of(unit.player) || stands_firm(other);
}

bool is_inside(const Thing& unit, const Rect& area) {
  const Kind& kind = unit.row();
  const bool is_large = gauge_of(kind) == Gauge::large;
  const Rect closed = area.grown(is_large ? 0.5 : 0);
  const double radius = is_large ? Ground::radius_among_cells(kind.radius) : kind.radius;
  return !kind.flies && distance(unit.position, closed.nearest_to(unit.position)) < radius - hair;
}

Vec2 any_way_from(int other, int id) { return direction((id + other) * 137.0) * (id < other ? 1 : -1); }

bool is_taken(const World& world, Vec2 centre, double radius, double spacing, int except) {
  return world.any_unit_within(centre, radius, [&](const Thing& other) {
    return other.id != except && is_solid(other) &&
           distance(centre, other.position) < (radius + other.row().radius) * spacing - hair;
  });
}

bool is_taken(const World& world, const Kind& kind, Vec2 centre, double spacing, int except) {
  if (!kind.flies) return is_taken(world, centre, kind.radius, spacing, except);
  return world.any_unit_within(centre, kind.radius, [&](const Thing& other) {
    return other.id != except && is_hovering(other) &&
           distance(centre, other.position) < (kind.radius + other.row().radius) * spacing - hair;
  });
}

std::optional<Vec2> room_near(const World& world, const Thing& unit, Vec2 near, double spacing,
                              const Rect& avoid) {
  constexpr int most_rings = 64;
  const double radius = unit.row().radius;
  const Ground ground = world.ground_for(unit.row());
  const std::optional<Vec2> open = ground.open_near(near);
  if (!open) return std::nullopt;
  const int region = ground.region_at(*open);
  const auto has_room = [&](Vec2 place) {
    return (avoid.empty() || !avoid.grown(radius).contains(place)) &&
           !is_taken(world, unit.row(), place, spacing, unit.id);
  };
  for (int ring = 0; ring <= most_rings; ++ring) {
    std::optional<Vec2> best;
    for (int y = -ring; y <= ring; ++y) {
      for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
        const Vec2 point = *open + corner_of({x, y}) * 0.5;
        if (ground.region_at(point) != region) continue;
        const Vec2 place = ground.pushed_clear(point);
        if ((!best || distance(near, place) < distance(near, *best)) && has_room(place)) best = place;
      }
    }
    if (best) return best;
  }
  return std::nullopt;
}

std::vector<Vec2> free_doors(const World& world, const Thing& building, const Kind& kind,
                             const std::optional<Rally>& rally) {
  const Rect box = building.box();
  const Vec2 towards = rally ? rally->place : Vec2{building.position.x, box.bottom() + 1};
  std::vector<Vec2> doors = world.ground_for(kind).places_beside(box, towards);
  std::erase_if(doors, [&](Vec2 door) { return is_taken(world, door, kind.radius, 1); });
  if (doors.empty()) return doors;
  const Ground ground = world.ground_known_to(building.player, kind);
  const auto ground_at = [&](Vec2 door) {
    return rally && ground.are_joined(door, towards) ? std::numeric_limits<int>::max()
                                                     : ground.cells_in(ground.region_at(door));
  };
  std::stable_sort(doors.begin(), doors.end(), [&](Vec2 a, Vec2 b) {
    return ground_at(a) != ground_at(b) ? ground_at(a) > ground_at(b)
                                        : distance(a, towards) < distance(b, towards);
  });
  if (!rally) return doors;
  if (const auto way =
          shortest_way(ground, ground.nearest_reachable(doors[0], towards), choices_among(doors))) {
    const auto best = std::find_if(doors.begin(), doors.end(),
                                   [&](Vec2 door) { return distance(door, way->route.back()) < hair; });
    if (best != doors.end()) std::rotate(doors.begin(), best, best + 1);
  }
  return doors;
}

}  // namespace quarters::outpost
