#pragma once

#include "games/outpost/sim/walking.hpp"

namespace quarters::outpost {

// Closes in on the target and fires when it can. `arrived` means in range.
Journey attack(World& world, Thing& unit, Thing& target);

// Fights an enemy that has come near, if there is one, and returns whether there is.
bool fight_whoever_is_near(World& world, Thing& unit);

}  // namespace quarters::outpost
