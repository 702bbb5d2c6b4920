#pragma once

#include <array>
#include <vector>

#include "core/vectors.hpp"
#include "nav/grid.hpp"

namespace quarters::nav {

// How a `crossing` path came about.
struct CrossingSteps {
  struct Detour {
    // The line's last open tile before an obstacle, and the tile where the quicker walk met the line again.
    Cell entry;
    Cell exit;
    // Tile by tile from the entry: with the obstacle on the left, and with it on the right.
    std::array<std::vector<Cell>, 2> walks;
    int quicker = 0;
  };

  std::vector<Detour> detours;
  // The ends, the entries and exits, and points along the quicker walks, each in sight of the last.
  std::vector<Cell> waypoints;
  std::vector<Cell> kept;
};

// Follows the straight line, walks round each obstacle on it, drops needless waypoints and pulls the rest
// taut. The tiles must be joined.
Path crossing_path(const Grid& grid, Cell start, Cell goal, CrossingSteps* steps = nullptr,
                   Vectors vectors = widest_vectors());

}  // namespace quarters::nav
