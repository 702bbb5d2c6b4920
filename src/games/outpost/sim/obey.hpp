#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// Carries out all of a command, or refuses it and changes nothing.
void obey(World& world, int player, const Command& command);

// Whether units of the kind know such an order.
bool knows_how(const Kind& kind, Verb verb);
// The verb is `attack`, or one that `needs_target`.
Refusal check_target(const Thing& target, int player, Verb verb);

// Whether what comes of the command could depend on something that the player cannot see, now or later.
bool may_touch_fog(const World& world, int player, const Command& command);

}  // namespace quarters::outpost
