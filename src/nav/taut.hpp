#pragma once

#include <vector>

#include "nav/grid.hpp"

namespace quarters::nav {

// The shortest path that passes every obstacle on the same side as the legs between the centres of these
// tiles do. It bends only at the obstacles' corners.
Path pulled_taut(const Grid& grid, const std::vector<Cell>& tiles);

}  // namespace quarters::nav
