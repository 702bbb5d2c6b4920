#pragma once

#include <vector>

#include "nav/grid.hpp"

namespace quarters::nav {

// The shortest path that passes every obstacle on the same side as `path` does; it bends only at their
// corners. The points must be centres or corners of tiles, which keeps every comparison exact.
std::vector<Vec2> pulled_taut(const Grid& grid, const std::vector<Vec2>& path);

}  // namespace quarters::nav
