#pragma once

#include "games/outpost/control/viewpoint.hpp"

// What is under the pointer, of all that the viewpoint knows. `slack` widens every unit, in tiles.
namespace quarters::outpost {

// The thing whose picture is at this place, or null. A unit wins over what stands behind it.
const Thing* thing_at(const Viewpoint& viewpoint, Vec2 place, double slack = 0);
// The same for an order, which passes through friendly units if there is anything behind them.
const Thing* target_at(const Viewpoint& viewpoint, Vec2 place, double slack = 0);

}  // namespace quarters::outpost
