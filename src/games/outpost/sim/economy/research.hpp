#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

Refusal check_research(const World& world, int player, int building, UpgradeId upgrade);

// A tick of a building's research.
void advance_research(World& world, Thing& building);

}  // namespace quarters::outpost
