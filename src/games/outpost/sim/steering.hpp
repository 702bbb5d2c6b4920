#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// One tick's step towards the next point of the unit's route: round units that will not move, to the right
// of friends coming the other way, and backwards where there is no room to pass them.
void take_a_step(World& world, Thing& unit);

}  // namespace quarters::outpost
