#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// A tick of an `attack` order whose way is sealed: the unit goes for what seals it, and waits beside that if
// it cannot hurt it. Returns false, having done nothing, if there is nothing to break.
bool break_through(World& world, Thing& unit);

}  // namespace quarters::outpost
