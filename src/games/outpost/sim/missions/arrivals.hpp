#pragma once

#include "games/outpost/sim/world.hpp"

// What a mission's `spawn` and `build` bring into the world. What finds no room stays out.
namespace quarters::outpost {

// Returns the ids of the new units.
std::vector<int> spawn_units(World& world, const script::Action& action);
void spawn_structures(World& world, const script::Action& action);

}  // namespace quarters::outpost
