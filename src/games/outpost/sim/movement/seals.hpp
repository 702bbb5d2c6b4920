#pragma once

#include "games/outpost/sim/world.hpp"

// What stands between an attacker and its place when there is no way round.
namespace quarters::outpost {

// Whether the player may clear a way by destroying the structure.
bool is_breakable(const Thing& thing, int player);

// The first structure to destroy on the way that is quickest to open, as far as the unit's team knows. It is
// `Order::no_seal` if the way is open, or if the land or something unbreakable bars it, and 0 if the tick's
// allowance is spent.
int seal_before(World& world, const Thing& unit, Vec2 from, const Order& order);

}  // namespace quarters::outpost
