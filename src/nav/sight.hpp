#pragma once

#include <vector>

#include "nav/grid.hpp"

namespace quarters::nav {

// Whether the line between the centres of two tiles touches nothing blocked.
bool in_sight(const Grid& grid, Cell from, Cell to);

// Goes from the first waypoint to the last later one in sight, and so on from there to the end. Each must be
// in sight of the one before it.
std::vector<Cell> without_needless_waypoints(const Grid& grid, const std::vector<Cell>& waypoints);

}  // namespace quarters::nav
