#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// Carries out all of a command, or refuses it and changes nothing.
void obey(World& world, int player, const Command& command);

// Whether units of the kind know such an order.
bool knows_how(const Kind& kind, Verb verb);

}  // namespace quarters::outpost
