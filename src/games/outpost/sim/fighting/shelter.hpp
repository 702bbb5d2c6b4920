#pragma once

#include "games/outpost/sim/world.hpp"

// Infantry in bunkers. A passenger has no orders, and its position is the centre of its shelter.
namespace quarters::outpost {

inline bool is_full(const Thing& shelter) { return std::ssize(shelter.passengers) >= shelter.row().shelters; }

// A tick of an `enter` order.
void take_shelter(World& world, Thing& unit);
// Lets out one passenger, or all that there is room for.
Refusal unload(World& world, Thing& shelter, std::optional<int> passenger);
// Passengers whose shelter has fallen are left unhurt on its ground.
void release_the_unsheltered(World& world);

}  // namespace quarters::outpost
