#pragma once

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// The place of the last ping that an ally has given lately, if any.
std::optional<Vec2> newest_ping(const Sim& sim, int player);

// The allied soldiers that have marched out together; none if they are too few to be an attack.
ThingList allied_attack(const Situation& situation);

}  // namespace quarters::outpost::opponent
