#pragma once

#include "games/outpost/control/viewpoint.hpp"

// What is under the pointer, of all that the viewpoint knows. `slack` widens every unit, in tiles.
namespace quarters::outpost {

using Wish = std::function<bool(const Thing&)>;

// The thing whose picture is at this place, or null. A unit wins over what stands behind it.
const Thing* thing_at(const Viewpoint& viewpoint, Vec2 place, double slack = 0);
// The same for an order, which goes first for what it is meant for, and passes through other friendly units
// if there is anything behind them.
const Thing* target_at(const Viewpoint& viewpoint, Vec2 place, double slack, const Wish& is_meant);

}  // namespace quarters::outpost
