#pragma once

#include "games/outpost/sim/sim.hpp"
#include "gfx/color.hpp"

// What the bars in the world and the panel both read from a thing.
namespace quarters::outpost {

// Whether the first in a building's queue cannot start for want of supply.
bool waits_for_supply(const Sim& sim, const Thing& building);
// From 0 to 1.
double researched_share(const Sim& sim, const Thing& building);
// A building that is going up is not hurt by what it has yet to gain.
gfx::Color health_color(const Thing& thing);

}  // namespace quarters::outpost
