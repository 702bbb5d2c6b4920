#pragma once

#include "games/outpost/sim/movement/walking.hpp"

namespace quarters::outpost {

// Like `approach`, for one of many: where those before it have taken the near side of the target it walks
// round behind them to the first gap, and waits if there is none, for as long as the target is being worn
// down. That makes rings of melee units and arcs of ranged ones.
Journey close_in(World& world, Thing& unit, const Thing& target, double reach);

}  // namespace quarters::outpost
