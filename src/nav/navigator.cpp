#include "nav/navigator.hpp"

#include "nav/clearance.hpp"
#include "nav/crossing.hpp"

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
  static constexpr std::array<std::string_view, 3> names{"any-angle", "grid", "crossing"};
  return names;
}

double length_of(const Path& path) {
  double total = 0;
  for (std::size_t index = 1; index < path.size(); ++index) total += distance(path[index - 1], path[index]);
  return total;
}

Navigator::Navigator(const Grid& terrain, Vectors vectors)
    : vectors_(vectors),
      grid_(terrain),
      regions_(terrain),
      graph_(terrain, vectors),
      landmarks_(graph_, regions_),
      search_(graph_) {}

void Navigator::set_open(const Rect& area, bool is_open) {
  follow(area, [is_open](Cell /*tile*/) { return is_open; });
}

void Navigator::follow(const Rect& area, const std::function<bool(Cell)>& is_open) {
  for (const bool opens : {true, false}) {
    std::vector<Cell> tiles;
    each_tile_in(area, [&](Cell tile) {
      if (terrain().open(tile) && grid_.open(tile) != opens && is_open(tile) == opens) tiles.push_back(tile);
    });
    set_tiles_open(tiles, opens);
  }
}

// A repair costs as much as its area, so tiles that lie far apart are repaired apart.
void Navigator::set_tiles_open(const std::vector<Cell>& tiles, bool is_open) {
  constexpr double far_apart = 8;
  for (auto tile = tiles.begin(); tile != tiles.end();) {
    Rect area = Rect::around(centre_of(*tile), {1, 1});
    for (; tile != tiles.end() && area.grown(far_apart).contains(centre_of(*tile)); ++tile) {
      grid_.set_open(*tile, is_open);
      area = area.including(corner_of(*tile)).including(corner_of(*tile + Cell{1, 1}));
    }
    is_open ? regions_.join(grid_, area) : regions_.split(grid_, area);
    for (const int corner : graph_.repair(grid_, area)) landmarks_.measure(graph_, corner);
  }
}

Path Navigator::path(Cell start, Cell goal, Method method) {
  const int region = regions_.of(start);
  if (region == Regions::none || region != regions_.of(goal)) return {};
  if (method == Method::crossing) return crossing_path(grid_, start, goal, nullptr, vectors_);
  const std::vector<Cell> turns =
      with_vectors(vectors_, [&](auto /*bytes*/) { return search_.find(graph_, landmarks_, start, goal); });
  if (method == Method::any_angle) return pulled_taut(graph_.corners().grid(), turns, taut_room_, vectors_);
  Path centres(turns.size());
  std::transform(turns.begin(), turns.end(), centres.begin(), centre_of);
  return centres;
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
  const bool any_angle = method != Method::grid;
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
  set_tiles_open(tiles, false);
  Path found = route(from, wanted, radius, method);
  set_tiles_open(tiles, true);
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
