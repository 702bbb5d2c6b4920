#pragma once

#include "games/outpost/sim/world.hpp"

// What each player has: minerals, gas, supply, and a place in the game.
namespace quarters::outpost {

// Whether the player has what the kind needs, and can pay for it.
Refusal check_means(const State& state, int player, const Kind& kind);
void pay_for(Player& player, const Kind& kind);
void refund(Player& player, const Kind& kind);
void credit_minerals(Player& player, int minerals);

void count_supply(State& state);

// Removes what is gone, and works out what follows: supply, who is out, and who has won.
void settle_losses(World& world);

}  // namespace quarters::outpost
