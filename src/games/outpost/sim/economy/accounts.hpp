#pragma once

#include "games/outpost/sim/world.hpp"

// What each player has: minerals, gas and supply, and their history.
namespace quarters::outpost {

Refusal check_funds(const Player& player, Cost cost);
// Whether the player may have the kind, has what it needs, and can pay for it.
Refusal check_means(const World& world, int player, const Kind& kind);
void charge(Player& player, Cost cost);
void credit(Player& player, Cost amount);
// For a building that is lost to its player: what waits in its queue was paid for and never begun.
void refund_the_unbegun(State& state, const Thing& building);

// This looks at every thing, so call it only when supply may have changed. Training keeps its own count.
void count_supply(State& state);

// Takes a sample of each player's income and army, when one is due.
void record_history(State& state);

}  // namespace quarters::outpost
