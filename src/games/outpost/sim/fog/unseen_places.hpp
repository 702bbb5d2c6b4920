#pragma once

#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/movement/walking.hpp"

// Getting to a site or a remembered thing, with no regard for what the fog hides round it.
namespace quarters::outpost {

// False only if the land, or something in sight, keeps the unit from every side of the box.
bool may_get_beside(const World& world, const Knowledge& known, const Thing& unit, const Rect& box);

// Like `approach`, for a box that is out of sight. Nothing hidden bears on the side that the unit makes for,
// nor on its way there if that seems to be straight.
Journey approach_unseen(World& world, Thing& unit, const Rect& box);

}  // namespace quarters::outpost
