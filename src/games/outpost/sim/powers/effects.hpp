#pragma once

#include "games/outpost/sim/world.hpp"

// What time does to a thing: it regrows, recharges and comes out of effects.
namespace quarters::outpost {

// Gives it the ability's effect, if that has one. A second dose lasts longer, and is no stronger.
void put_under(Thing& thing, AbilityId ability);
void switch_off(World& world, Thing& thing, AbilityId ability);

// A tick of a thing that somebody owns.
void recover(World& world, Thing& thing);

}  // namespace quarters::outpost
