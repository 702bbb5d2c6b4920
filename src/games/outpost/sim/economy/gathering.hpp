#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// A tick of a `gather` order: to the patch, mining, to the nearest headquarters, and back.
void gather(World& world, Thing& worker);

// Follows all units' turns, so that a patch changes hands at the same pace whichever worker is next.
void take_load_if_mined(World& world, Thing& worker);

}  // namespace quarters::outpost
