#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// Whether the id is a building of the player's.
Refusal check_building(const World& world, int player, int building);
Refusal check_training(const World& world, int player, int building, const Kind& kind);

// How many its queue holds.
inline int queue_room(const Ruleset& rules, const Kind& building) {
  return rules.longest_queue + building.at_once - 1;
}
void take_from_queue(Thing& building, std::size_t place);

// A tick of a finished building's queue.
void train(World& world, Thing& building);

}  // namespace quarters::outpost
