#include "games/outpost/sim/movement/passes.hpp"

namespace quarters::outpost {
namespace {

constexpr std::size_t most_passes = 4;
// An army parts only to save a walk of this many tiles.
constexpr double least_saving = 8;

bool leads_through(const nav::Path& path, const Gate& gate) {
  const Vec2 middle = gate.point_in(0.5);
  for (std::size_t index = 1; index < path.size(); ++index) {
    const Vec2 nearest = nearest_on_segment(path[index - 1], path[index], middle);
    if (distance(nearest, middle) <= (gate.right - gate.left) / 2 + 0.75) return true;
  }
  return false;
}

// From wall to wall.
std::vector<Cell> cells_across(const Ground& ground, const Gate& gate) {
  std::vector<Cell> cells;
  const int steps = ceil_to_int(2 * (gate.right - gate.left + 2));
  for (int step = 0; step <= steps; ++step)
    cells.push_back(ground.cell_of(gate.at + perpendicular(gate.forward) * (gate.left - 1 + step / 2.0)));
  return cells;
}

// Where the path leads through the same gap as earlier ones, it has only the width that they leave.
Pass narrowest_on(const Ground& ground, const nav::Path& path, Breadth breadth,
                  const std::vector<Pass>& earlier) {
  const double half = std::max(breadth.width(), widest_pass) / 2;
  Pass pass{.path = path, .width = widest_pass};
  for (const Gate& gate : gates_along(ground, path, {-half, half}, 1)) {
    double width = gate.right - gate.left + 1 + 2 * ground.origin().x;
    if (width >= widest_pass) continue;
    for (const Pass& other : earlier) width -= leads_through(other.path, gate) ? other.width : 0;
    if (width < pass.width) pass = {path, gate.point_in(0.5), width, cells_across(ground, gate)};
  }
  return pass;
}

// How far a unit could walk in the time until the last has come through, if all the passes are kept full.
double time_through(const std::vector<Pass>& passes, double area) {
  double width = 0;
  for (const Pass& pass : passes) {
    width += pass.width;
    area += pass.width * nav::length_of(pass.path);
  }
  return area / width;
}

}  // namespace

std::vector<Pass> passes_for(const Ground& ground, const nav::Path& path, Breadth breadth, double area) {
  if (area <= least_saving) return {};
  std::vector<Pass> passes{narrowest_on(ground, path, breadth, {})};
  std::vector<Cell> full;
  while (passes.size() < most_passes && !passes.back().cells.empty()) {
    const double time = time_through(passes, area);
    if (time - nav::length_of(passes.back().path) <= least_saving) break;
    full.insert(full.end(), passes.back().cells.begin(), passes.back().cells.end());
    nav::Path other = ground.route(path.front(), path.back(), full);
    other.insert(other.begin(), path.front());
    if (distance(other.back(), path.back()) > 0.5 || nav::length_of(other) >= time - least_saving) break;
    Pass pass = narrowest_on(ground, other, breadth, passes);
    if (pass.width < 1) break;
    passes.push_back(std::move(pass));
  }
  if (passes.size() == 1) return {};
  const double time = time_through(passes, area);
  for (Pass& pass : passes) pass.share = pass.width * (time - nav::length_of(pass.path)) / area;
  return passes;
}

}  // namespace quarters::outpost
