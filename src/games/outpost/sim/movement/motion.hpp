#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// Moves every solid unit once all have had their turns: those that walk take their step, and those that stand
// make way and ease apart. No move on the ground breaks the bounds on overlap or enters a blocked tile.
void move_bodies(World& world, Bodies& bodies);

}  // namespace quarters::outpost
