#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// Lets each team learn what has been built, seen or found gone, and has it plan again the routes and marches
// that this bears on. It ends each tick and each command.
void spread_news(World& world);

}  // namespace quarters::outpost
