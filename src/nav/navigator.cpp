#include "nav/navigator.hpp"

#include <utility>

#include "nav/clearance.hpp"
#include "nav/taut.hpp"

namespace quarters::nav {
namespace {

// A taut path bends at corners that have one blocked tile. The tile opposite has room for any disc.
Vec2 clear_of_corner(const Grid& grid, Vec2 corner) {
  for (const Vec2 away : {Vec2{0.5, 0.5}, {-0.5, 0.5}, {0.5, -0.5}}) {
    if (!grid.open(cell_at(corner - away))) return corner + away;
  }
  return corner - Vec2{0.5, 0.5};
}

Path without_needless_points(const Grid& grid, const Path& path, double radius) {
  Path kept{path.front()};
  for (std::size_t index = 1; index + 1 < path.size(); ++index) {
    if (!disc_passes(grid, kept.back(), path[index + 1], radius)) kept.push_back(path[index]);
  }
  kept.push_back(path.back());
  return kept;
}

}  // namespace

Names names_of(Method /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"any-angle", "grid"};
  return names;
}

double length_of(const Path& path) {
  double total = 0;
  for (std::size_t index = 1; index < path.size(); ++index) total += distance(path[index - 1], path[index]);
  return total;
}

const Regions& Navigator::regions() const { return regions_ ? *regions_ : regions_.emplace(grid_); }

void Navigator::set_open(const Rect& area, bool is_open) {
  grid_.set_all_open(area, is_open);
  regions_.reset();
}

Path Navigator::path(Cell start, Cell goal, Method method) {
  const int region = regions().of(start);
  if (region == Regions::none || region != regions().of(goal)) return {};
  Path turns;
  for (const Cell tile : search_.find(grid_, start, goal)) turns.push_back(centre_of(tile));
  return method == Method::grid ? turns : pulled_taut(grid_, turns);
}

Vec2 Navigator::nearest_reachable(Vec2 from, Vec2 wanted, double radius) const {
  const int region = regions().of(cell_at(from));
  if (region == Regions::none) return from;
  if (regions().of(cell_at(wanted)) == region) return pushed_clear(grid_, wanted, radius);
  const double play = 1 - 2 * radius;
  return Rect::around(centre_of(regions().nearest_in(region, wanted)), {play, play}).nearest_to(wanted);
}

Path Navigator::route(Vec2 from, Vec2 wanted, double radius, Method method) {
  const Vec2 goal = nearest_reachable(from, wanted, radius);
  const bool any_angle = method == Method::any_angle;
  if (any_angle && disc_passes(grid_, from, goal, radius)) return {goal};

  const Path thin = path(cell_at(from), cell_at(goal), method);
  if (thin.empty()) return {goal};
  Path wide{from, thin.front()};
  for (std::size_t index = 1; index < thin.size(); ++index) {
    const bool is_corner = any_angle && index + 1 < thin.size();
    add_leg(wide, is_corner ? clear_of_corner(grid_, thin[index]) : thin[index], radius);
  }
  wide.push_back(goal);
  if (any_angle) wide = without_needless_points(grid_, wide, radius);
  wide.erase(wide.begin());
  return wide;
}

Path Navigator::route_avoiding(std::vector<Cell> tiles, Vec2 from, Vec2 wanted, double radius,
                               Method method) {
  std::erase_if(tiles, [&](Cell tile) { return !grid_.open(tile); });
  if (tiles.empty()) return route(from, wanted, radius, method);
  std::optional<Regions> true_regions = std::exchange(regions_, std::nullopt);
  for (const Cell tile : tiles) grid_.set_open(tile, false);
  Path found = route(from, wanted, radius, method);
  for (const Cell tile : tiles) grid_.set_open(tile, true);
  regions_ = std::move(true_regions);
  return found;
}

// A leg that is clear for a line may graze something that a disc hits. Steps between tile centres never do.
void Navigator::add_leg(Path& route, Vec2 to, double radius) {
  if (disc_passes(grid_, route.back(), to, radius)) {
    route.push_back(to);
    return;
  }
  const Path steps = path(cell_at(route.back()), cell_at(to), Method::grid);
  route.pop_back();
  route.insert(route.end(), steps.begin(), steps.end());
}

}  // namespace quarters::nav
