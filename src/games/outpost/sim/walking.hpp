#pragma once

#include "games/outpost/sim/world.hpp"

// Getting a unit somewhere. Each call is one tick of it.
namespace quarters::outpost {

enum class Journey { under_way, arrived, stuck };

// Whether the unit has come as near to the place as its crowd allows, and is to stop there. One that is only
// `passing` goes on as soon as it is among the crowd.
bool go_to(World& world, Thing& unit, Vec2 place, int crowd, bool passing = false);

// To within `reach` of the edge of a thing, or of a box of tiles. A unit that has arrived stands still.
Journey approach(World& world, Thing& unit, const Thing& target, double reach);
Journey approach(World& world, Thing& unit, const Rect& box, double reach);
// How near a worker must be to what it works on.
inline constexpr double arms_reach = 0.1;

// Whether a way leads from the unit to a side of the box.
bool can_get_beside(const World& world, const Thing& unit, const Rect& box);

// Makes all whose route leads through the area find another.
void reroute_round(World& world, const Rect& area);

}  // namespace quarters::outpost
