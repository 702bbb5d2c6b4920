#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// Four times a second: settles the mission's open goals, and then fires its triggers in their order.
void run_mission(World& world);

}  // namespace quarters::outpost
