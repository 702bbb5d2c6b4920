#include "games/outpost/sim/random_maps/map_fairness.hpp"

#include "games/outpost/sim/terrain.hpp"
#include "nav/regions.hpp"

namespace quarters::outpost {
namespace {

// The longest walk over the shortest. Geysers are few and large, so rounding to tiles tells more on them.
constexpr double usual_spread = 1.05;
constexpr double geyser_spread = 1.1;
// A patch this near to a start is that player's own.
constexpr double home_reach = 10;

// The lengths of the ways from a start, each list in rising order: a list for each height on foot, and then
// for each by air.
using Ways = std::array<std::vector<double>, 2 * Terrain::levels>;

// Compares the ways from all starts over some ground.
class Measurer {
 public:
  Measurer(const Terrain& land, const nav::Grid& ground, std::vector<Vec2> starts)
      : land_(land), navigator_(ground), starts_(std::move(starts)) {}

  bool ways_agree(const std::vector<Vec2>& goals, double spread, Islands islands, bool are_owned = false) {
    const auto are_alike = [spread](const std::vector<double>& one, const std::vector<double>& other) {
      return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                        [spread](double a, double b) { return std::max(a, b) <= spread * std::min(a, b); });
    };
    std::vector<Ways> earlier;
    for (const Vec2 start : starts_) {
      const std::optional<Ways> ways = ways_from(start, are_owned ? open_to(start, goals) : goals, islands);
      if (!ways) return false;
      for (const Ways& other : earlier) {
        if (!std::equal(ways->begin(), ways->end(), other.begin(), are_alike)) return false;
      }
      earlier.push_back(*ways);
    }
    return true;
  }

 private:
  std::vector<Vec2> open_to(Vec2 start, std::vector<Vec2> open) const {
    for (const Vec2 rival : starts_) {
      if (rival != start)
        std::erase_if(open, [&](Vec2 patch) { return distance(patch, rival) < home_reach; });
    }
    return open;
  }

  std::optional<Ways> ways_from(Vec2 start, const std::vector<Vec2>& goals, Islands islands) {
    Ways ways;
    for (const Vec2 goal : goals) {
      if (goal == start) continue;
      const int height = land_.height_at(cell_at(goal));
      nav::Path path = navigator_.path(cell_at(start), cell_at(goal), nav::Method::any_angle);
      if (path.empty()) {
        if (islands == Islands::none) return std::nullopt;
        ways[Terrain::levels + height].push_back(distance(start, goal));
        continue;
      }
      path.front() = start;
      path.back() = goal;
      ways[height].push_back(nav::length_of(path));
    }
    for (std::vector<double>& list : ways) std::stable_sort(list.begin(), list.end());
    return ways;
  }

  const Terrain& land_;
  nav::Navigator navigator_;
  std::vector<Vec2> starts_;
};

template <class Test>
std::vector<Vec2> places_of(const Setup& map, Test passes) {
  std::vector<Vec2> places;
  for (const ThingSetup& thing : map.things) {
    if (passes(*thing.kind)) places.push_back(thing.position);
  }
  return places;
}

template <class Test>
nav::Grid ground_round(const Setup& map, Test is_in_the_way) {
  nav::Grid ground = Terrain(map.terrain).walkable();
  for (const ThingSetup& thing : map.things) {
    if (is_in_the_way(*thing.kind)) ground.set_all_open(thing.kind->footprint(thing.position), false);
  }
  return ground;
}

}  // namespace

bool is_fair(const Setup& map, Islands islands) {
  const Terrain land(map.terrain, map.heights);
  const auto is_obstacle = [](const Kind& kind) { return kind.role == Role::obstacle; };
  const auto sources_of = [&](Resource resource) {
    return places_of(map, [&](const Kind& kind) { return kind.is_resource() && kind.yields == resource; });
  };
  const std::vector<Vec2> starts = places_of(map, [](const Kind& kind) { return kind.takes_deliveries; });
  const std::vector<Vec2> obstacles = places_of(map, is_obstacle);
  const std::vector<Vec2> towers = places_of(map, [](const Kind& kind) { return kind.role == Role::tower; });
  const auto is_even = [&](Measurer& measurer, Islands out_of_reach) {
    return measurer.ways_agree(starts, usual_spread, Islands::none) &&
           measurer.ways_agree(sources_of(Resource::minerals), usual_spread, out_of_reach, true) &&
           measurer.ways_agree(sources_of(Resource::gas), geyser_spread, out_of_reach, true) &&
           measurer.ways_agree(towers, geyser_spread, out_of_reach);
  };
  Measurer cleared(land, land.walkable(), starts);
  if (!is_even(cleared, islands)) return false;
  if (obstacles.empty()) return true;
  // An obstacle on a ramp lies on two heights.
  const Terrain flat(map.terrain);
  Measurer blocked(land, ground_round(map, is_obstacle), starts);
  return Measurer(flat, flat.walkable(), starts).ways_agree(obstacles, geyser_spread, islands) &&
         is_even(blocked, Islands::allowed);
}

bool has_wide_ways(const Setup& map) {
  const nav::Regions regions(
      lanes_of(ground_round(map, [](const Kind& kind) { return kind.is_neutral(); }), 3));
  const std::vector<Vec2> starts = places_of(map, [](const Kind& kind) { return kind.takes_deliveries; });
  const auto region_of = [&](Vec2 start) { return regions.of(cell_at(start) - Cell{1, 1}); };
  return std::all_of(starts.begin(), starts.end(), [&](Vec2 start) {
    return region_of(start) != nav::Regions::none && region_of(start) == region_of(starts.front());
  });
}

nav::Grid lanes_of(const nav::Grid& ground, int width) {
  nav::Grid lanes(ground.width(), ground.height());
  const auto close = [&](Cell first, Cell past) {
    const Rect tiles = Rect::between(corner_of(first - Cell{width - 1, width - 1}), corner_of(past));
    lanes.set_all_open(tiles.intersection(lanes.bounds()), false);
  };
  const Cell size{ground.width(), ground.height()};
  close({size.x, 0}, size);
  close({0, size.y}, size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = ground.rows().next_blocked(y, 0, size.x); x < size.x;) {
      const int past = ground.rows().next_open(y, x, size.x);
      close({x, y}, {past, y + 1});
      x = ground.rows().next_blocked(y, past, size.x);
    }
  }
  return lanes;
}

}  // namespace quarters::outpost
