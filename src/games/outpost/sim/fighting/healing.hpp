#pragma once

#include "games/outpost/sim/world.hpp"

// What a medic does, or a building that heals. Each call is a tick of it.
namespace quarters::outpost {

bool can_heal(const Thing& medic, const Thing& patient);

void carry_out_healing(World& world, Thing& medic);

// Heals a friend who is near, or waits behind those who are fighting. Returns whether it did either.
bool tend_whoever_is_near(World& world, Thing& medic);

}  // namespace quarters::outpost
