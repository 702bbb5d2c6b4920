#pragma once

#include <optional>

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// A tick of a `gather` order: to the patch, mining, to the drop-off that is the shortest walk away, and back.
void gather(World& world, Thing& worker);

// Follows all units' turns, so that a patch changes hands at the same pace whichever worker is next.
void take_load_if_mined(World& world, Thing& worker);

// Keeps up `Rally::gathers`. It is a part of each of the building's turns.
void note_rally(const World& world, Thing& building);
// The order for a new unit if it is to gather: from the rally's target, or beside it once that is spent or
// lost.
std::optional<Order> gathering_at(World& world, const Thing& unit, const Rally& rally);

}  // namespace quarters::outpost
