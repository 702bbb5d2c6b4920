#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// Whether the id is a building of the player's.
Refusal check_building(const World& world, int player, int building);
Refusal check_training(const World& world, int player, int building, const Kind& kind);

// The free places beside the building, best first: not in a pocket, and then nearest to where it is going.
std::vector<Vec2> free_doors(const World& world, const Thing& building, double radius);

// A tick of a finished building's queue.
void train(World& world, Thing& building);

}  // namespace quarters::outpost
