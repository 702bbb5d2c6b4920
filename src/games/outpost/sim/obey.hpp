#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// Carries out all of a command, or refuses it and changes nothing.
void obey(World& world, int player, const Command& command);

// Whether units of the kind know such an order.
bool knows_how(const Kind& kind, Verb verb);
// For `attack`, or a verb that `needs_target`.
Refusal check_target(const Thing& target, int player, Verb verb);

}  // namespace quarters::outpost
