#pragma once

#include "games/outpost/sim/world.hpp"

// A unit's list of orders.
namespace quarters::outpost {

void give_order(World& world, Thing& unit, const Order& order, bool queue);
// Goes on to the next one, or to being idle.
void finish_order(World& world, Thing& unit);

}  // namespace quarters::outpost
