#pragma once

#include "games/outpost/sim/movement/routes.hpp"

// Getting a unit somewhere, on foot or through the air. Each call is one tick of it.
namespace quarters::outpost {

enum class Journey { under_way, arrived, stuck };

// Keeps up the unit's route and has it walk this tick. A solid unit takes the step later, with all the
// others.
Journey walk_to(World& world, Thing& unit, Vec2 place, Search search = Search::always);

// A unit of a legion does not look at its way in a tick that it sits out. Then this sees to the tick, and
// returns true.
bool waits_in_queue(const World& world, Thing& unit);
// The same, and also in three ticks of four while it gets on well along a last, long leg.
bool walks_unthinking(const World& world, Thing& unit);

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
// Whether it has been held up for too long, or behind those who have settled for the place. It is to be asked
// once in a tick.
bool can_get_no_further(const World& world, Thing& unit, Vec2 place);

// These walk to within `reach` of the edge of a thing, or of a box of tiles. A unit that has arrived stands
// still. `more` is as for `walks_in_vain`.
Journey approach(World& world, Thing& unit, const Thing& target, double reach, double more = 0);
Journey approach(World& world, Thing& unit, const Rect& box, double reach);
// For a box that is out of sight. A unit that touches it finds out what is there, however poor its eyes.
Journey approach_unseen(World& world, Thing& unit, const Rect& box);
// How near a worker must be to what it works on.
inline constexpr double arms_reach = 0.1;

// A unit that could not get at its foe looks for none out of range for a while, so that its order goes on.
Journey give_up_on(const World& world, Thing& unit, const Thing& target);
bool presses_on(const World& world, const Thing& unit);

// Whether, for all that its team knows, a way leads from the unit to a side of the box.
bool can_get_beside(const World& world, const Thing& unit, const Rect& box);

}  // namespace quarters::outpost
