#pragma once

#include "nav/corner_graph.hpp"

namespace quarters::nav {

// Longer distances count as this, which keeps sums in 32 bits.
inline constexpr std::int32_t farthest = 1 << 30;

// Each corner's distance from the nearest of these, or `farthest`.
std::vector<std::int32_t> distances_from(const CornerGraph& graph, std::span<const int> sources);

}  // namespace quarters::nav
