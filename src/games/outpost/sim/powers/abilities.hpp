#pragma once

#include "games/outpost/sim/world.hpp"

// Using an ability, and the areas that some leave behind.
namespace quarters::outpost {

// Whether the thing could use it now, wherever it is aimed.
Refusal check_ability(const World& world, const Thing& user, AbilityId ability);
// Whether an ability of the player's acts on the thing.
bool acts_on(const Ability& ability, int player, const Thing& thing);

// The order's target is one that the ability acts on.
bool is_in_range(const World& world, const Thing& user, const Order& order);
// The ability must have been checked, and be in range. Only a leap can still fail, for want of room.
Refusal use_ability(World& world, Thing& user, const Order& order);

// A tick of a `use` order: the unit goes to within range, and uses it.
void carry_out_use(World& world, Thing& unit);

// A tick of all the areas.
void pulse_zones(World& world);

}  // namespace quarters::outpost
