#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// One shot, with its splash. `mount` is the shooter itself, or the shelter that it fires from.
void fire(World& world, Thing& shooter, const Thing& mount, const Weapon& weapon, Thing& target);

}  // namespace quarters::outpost
