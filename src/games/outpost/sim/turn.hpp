#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// One tick of the whole world.
void run_tick(World& world);

}  // namespace quarters::outpost
