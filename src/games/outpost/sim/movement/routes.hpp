#pragma once

#include "games/outpost/sim/world.hpp"

// Finding a unit's route and keeping it up, on the ground that its team knows. Each of these does nothing if
// the team's allowance for the tick is spent.
namespace quarters::outpost {

// A short way that a group has laid out needs no search, whatever the setup's method.
enum class Search { always, if_out_of_sight };

void find_route(World& world, Thing& unit, Vec2 place, Search search);
// To the side of the box that is the shortest walk away. With none in reach, it leads as near as it can.
void find_route_beside(World& world, Thing& unit, const Rect& box);

// The rest are for a unit that is under way.

// Routes know nothing of units, so one that stands firm in a lane may have to be gone round by another.
void try_detour(World& world, Thing& unit);
// A crowd cannot all tread on one point, so each goes on to the next as soon as the way there is clear.
void keep_route_in_sight(World& world, Thing& unit);
// Moves the end of a route of one straight leg a little, without counting that as progress.
void shift_aim(Thing& unit, Vec2 to);
double way_left(const Thing& unit);

}  // namespace quarters::outpost
