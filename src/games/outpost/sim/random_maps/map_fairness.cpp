#include "games/outpost/sim/random_maps/map_fairness.hpp"

#include "games/outpost/sim/terrain.hpp"

namespace quarters::outpost {
namespace {

// The longest walk over the shortest. Geysers are few and large, so rounding to tiles tells more on them.
constexpr double usual_spread = 1.05;
constexpr double geyser_spread = 1.1;
// A patch this near to a start is that player's own.
constexpr double home_reach = 10;

// The lengths of the walks in rising order, or nothing if one has no way.
std::optional<std::vector<double>> walks_from(nav::Navigator& navigator, Vec2 start,
                                              const std::vector<Vec2>& goals) {
  std::vector<double> walks;
  for (const Vec2 goal : goals) {
    if (goal == start) continue;
    nav::Path path = navigator.path(cell_at(start), cell_at(goal), nav::Method::any_angle);
    if (path.empty()) return std::nullopt;
    path.front() = start;
    path.back() = goal;
    walks.push_back(nav::length_of(path));
  }
  std::stable_sort(walks.begin(), walks.end());
  return walks;
}

template <class GoalsOf>
bool walks_agree(nav::Navigator& navigator, const std::vector<Vec2>& starts, double spread,
                 GoalsOf goals_of) {
  std::vector<std::vector<double>> earlier;
  for (const Vec2 start : starts) {
    const auto walks = walks_from(navigator, start, goals_of(start));
    if (!walks) return false;
    const auto are_alike = [spread](double a, double b) { return std::max(a, b) <= spread * std::min(a, b); };
    for (const std::vector<double>& other : earlier) {
      if (!std::equal(walks->begin(), walks->end(), other.begin(), other.end(), are_alike)) return false;
    }
    earlier.push_back(*walks);
  }
  return true;
}

}  // namespace

bool is_fair(const Setup& map) {
  std::vector<Vec2> starts;
  std::vector<Vec2> patches;
  std::vector<Vec2> geysers;
  for (const ThingSetup& thing : map.things) {
    const Kind& kind = kind_of(thing.kind);
    if (kind.takes_deliveries) starts.push_back(thing.position);
    if (kind.is_resource()) (kind.yields == Resource::gas ? geysers : patches).push_back(thing.position);
  }
  const auto open_to = [&](Vec2 start, std::vector<Vec2> open) {
    for (const Vec2 rival : starts) {
      if (rival != start)
        std::erase_if(open, [&](Vec2 patch) { return distance(patch, rival) < home_reach; });
    }
    return open;
  };
  nav::Navigator navigator(Terrain(map.terrain).walkable());
  return walks_agree(navigator, starts, usual_spread, [&](Vec2 /*start*/) { return starts; }) &&
         walks_agree(navigator, starts, usual_spread, [&](Vec2 start) { return open_to(start, patches); }) &&
         walks_agree(navigator, starts, geyser_spread, [&](Vec2 start) { return open_to(start, geysers); });
}

}  // namespace quarters::outpost
