#pragma once

#include "games/outpost/sim/world.hpp"

// Getting a unit somewhere. Each call is one tick of it.
namespace quarters::outpost {

enum class Journey { under_way, arrived, stuck };

// A short way that a group has laid out needs no search, whatever the setup's method.
enum class Search { always, if_out_of_sight };

// Keeps up the unit's route and has it walk this tick. A solid unit takes the step later, with all the
// others.
Journey walk_to(World& world, Thing& unit, Vec2 place, Search search = Search::always);
// Moves the end of a route of one straight leg a little, without counting that as progress.
void shift_aim(Thing& unit, Vec2 to);
// The unit must be under way.
double way_left(const Thing& unit);

struct Goal {
  // What it was sent to. It may stop on meeting those who have settled there.
  Vec2 place;
  // Where it means to stand.
  Vec2 spot;
  // How many are bound for that same spot.
  int crowd = 1;
};

// Whether the unit has come as near to its goal as it will, and is to stop there. One that is only `passing`
// goes on as soon as it is among the crowd.
bool go_to(World& world, Thing& unit, const Goal& goal, bool passing = false);
// Whether it has been held up for too long, or behind those who have settled for the place.
bool can_get_no_further(const World& world, const Thing& unit, Vec2 place);

// These walk to within `reach` of the edge of a thing, or of a box of tiles. A unit that has arrived stands
// still.
Journey approach(World& world, Thing& unit, const Thing& target, double reach);
Journey approach(World& world, Thing& unit, const Rect& box, double reach);
// How near a worker must be to what it works on.
inline constexpr double arms_reach = 0.1;

// Whether a way leads from the unit to a side of the box.
bool can_get_beside(const World& world, const Thing& unit, const Rect& box);

// Makes all whose route leads through the area find another.
void reroute_round(World& world, const Rect& area);

}  // namespace quarters::outpost
