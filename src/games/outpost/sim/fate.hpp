#pragma once

#include "games/outpost/sim/world.hpp"

// Who is out of the game, and who has won it.
namespace quarters::outpost {

Status status_of(const State& state, int player);

// Removes what is gone, and works out what follows from a loss: supply, who is out, and who has won.
void settle_losses(World& world);

void surrender(World& world, int player);
// `is_won` is the outcome for player 0's team.
void end_mission(World& world, bool is_won);

}  // namespace quarters::outpost
