#pragma once

#include "games/outpost/sim/world.hpp"

// Making the plan of a march: a spot for each unit, and one search for all that stand together.
namespace quarters::outpost {

// Returns the part to give to each of its units. It is planned in a tick to come.
Part begin_march(State& state, Vec2 place);

// Plans as many of the waiting marches as the tick's allowance lets it, and forgets those that are over.
void plan_marches(World& world);

// Has the marches whose path or end is in the area planned again.
void replan_round(World& world, const Rect& area);

}  // namespace quarters::outpost
