#pragma once

#include <span>
#include <string>

#include "core/geometry.hpp"

namespace quarters::outpost {

// Whether a cliff would take the tile, given rows of heights. A cliff is about two tiles thick, one on each
// level, and no walk leads across it.
bool is_on_an_edge(std::span<const std::string> heights, Cell tile);

}  // namespace quarters::outpost
