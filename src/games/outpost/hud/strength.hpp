// How the armies of a big battle stand, which the panel shows in the place of minerals and gas.
#pragma once

#include "games/outpost/control/viewpoint.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost {

// For each player.
std::vector<int> units_left(const Sim& sim);
// A bar that is full for the largest army at its start, with the count beside it.
void paint_strength(gfx::Canvas& canvas, const Rect& line, const Viewpoint& viewpoint, int player, int left);

}  // namespace quarters::outpost
