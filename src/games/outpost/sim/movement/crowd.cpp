#include "games/outpost/sim/movement/crowd.hpp"

#include "nav/clearance.hpp"

namespace quarters::outpost {

bool stands_firm(const Thing& unit) {
  return unit.activity == Activity::fighting || unit.activity == Activity::building || unit.is_anchored() ||
         (unit.is_ordered_to(Verb::hold) && !unit.post);
}

bool blocks(const Thing& other, const Thing& unit) {
  return !other.is_friend_of(unit.player) || stands_firm(other);
}

bool is_inside(const Thing& unit, const Rect& area) {
  return distance(unit.position, area.nearest_to(unit.position)) < unit.row().radius - hair;
}

bool is_taken(const World& world, Vec2 centre, double radius, double spacing, int except) {
  return world.any_unit_near(square_round(centre, radius), [&](const Thing& other) {
    return other.id != except && is_solid(other) &&
           distance(centre, other.position) < (radius + other.row().radius) * spacing - hair;
  });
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

std::optional<Vec2> open_ground_near(const World& world, Vec2 place) {
  constexpr int look = 16;
  std::optional<Vec2> best;
  each_tile_in(square_round(centre_of(cell_at(place)), look + 0.5), [&](Cell tile) {
    if (world.grid().open(tile) && (!best || distance(centre_of(tile), place) < distance(*best, place)))
      best = centre_of(tile);
  });
  return best;
}

std::vector<Vec2> places_beside(const nav::Grid& ground, const Rect& box, double radius, Vec2 from) {
  std::vector<Vec2> places;
  const auto add = [&](Cell tile) {
    if (!ground.open(tile)) return;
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
