#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// Whether the player may put a building of the kind there now. Its own units do not count: they step off.
Refusal check_site(const World& world, int player, const Kind& kind, Vec2 centre);

// A tick of a `build` or `repair` order. Repairing an unfinished building goes on with building it.
void build_or_repair(World& world, Thing& worker);

}  // namespace quarters::outpost
