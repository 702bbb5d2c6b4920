#pragma once

#include "games/blocks/sim/piece.hpp"

namespace quarters::blocks {

// The fewest presses that bring a new piece over those columns, lying that way, in an empty well. A press is
// a step, a quarter turn, or a direction held to the wall.
int fewest_keys(const Piece& placed);

}  // namespace quarters::blocks
