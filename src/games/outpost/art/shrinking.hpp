// The small pictures of units that are seen from afar. Each has its shadow in it, and a clear border.
#pragma once

#include "games/outpost/art/baker.hpp"
#include "games/outpost/sim/rules/kinds.hpp"

namespace quarters::outpost::art {

// The sprite in the team's colour at a `ratio` of at most 1, with its body lifted by so many of its pixels.
Picture shrunk(const Sprite& sprite, gfx::Color team, double ratio, double lift);
// Where a model would be a blur, a unit is a plain shape that tells what it is for. `scale` is in pixels a
// tile.
Picture paint_pip(const Kind& unit, gfx::Color team, double scale);
// White, to be tinted.
Picture paint_spot(double radius_in_pixels);

}  // namespace quarters::outpost::art
