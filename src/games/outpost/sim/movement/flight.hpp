#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// Flying units pass through each other, and those that hover drift apart. It follows all units' turns.
void drift_apart(World& world, const std::vector<Thing*>& hovering);

}  // namespace quarters::outpost
