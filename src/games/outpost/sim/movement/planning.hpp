#pragma once

#include "games/outpost/sim/world.hpp"

// Making the plan of a march: a spot for each unit, and one search for all that stand together.
namespace quarters::outpost {

// Returns the part to give to each of its units. It is planned in a tick to come.
Part begin_march(State& state, Vec2 place);

// Plans as many of the waiting marches as their teams' allowances let it, keeps up the columns' paces, and
// forgets the marches that are over.
void plan_marches(World& world);

}  // namespace quarters::outpost
