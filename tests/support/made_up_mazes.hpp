#pragma once

#include "core/random.hpp"
#include "nav/grid.hpp"

// Mazes with an odd side and corridors one tile wide. The way from (1, 1) to the opposite corner is long.
namespace quarters::test {

// Dug depth first, so it has one way between any two tiles.
inline nav::Grid dug_maze(int side, Random random) {
  nav::Grid grid(side, side);
  const Rect inside = grid.bounds().grown(-1);
  grid.set_all_open(grid.bounds(), false);
  grid.set_open({1, 1}, true);
  for (std::vector<Cell> trail{{1, 1}}; !trail.empty();) {
    std::vector<Cell> steps;
    for (const Cell step : {Cell{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
      const Cell next = trail.back() + step + step;
      if (inside.contains(centre_of(next)) && !grid.open(next)) steps.push_back(step);
    }
    if (steps.empty()) {
      trail.pop_back();
      continue;
    }
    const Cell step = steps[random.below(static_cast<int>(steps.size()))];
    grid.set_open(trail.back() + step, true);
    trail.push_back(trail.back() + step + step);
    grid.set_open(trail.back(), true);
  }
  return grid;
}

// One corridor that winds to and fro.
inline nav::Grid winding_maze(int side) {
  nav::Grid grid(side, side);
  for (int y = 2; y < side - 1; y += 2)
    grid.set_all_open({y % 4 == 0 ? 1.0 : 0.0, 1.0 * y, side - 1.0, 1}, false);
  return grid;
}

}  // namespace quarters::test
