#pragma once

#include "games/outpost/sim/world.hpp"

// Friends who meet head on where there is no room to pass. One side backs out along the other's route, steps
// aside and waits.
namespace quarters::outpost {

// Whether their ways lead together, though they may meet as they close in on a pass from both sides.
bool are_fellows(const Thing& one, const Thing& other);
// Keeps up what `are_fellows` goes by, for a unit that is under way.
void scan_horizon(const State& state, Thing& unit);

// Settles who gives way when a walking unit has another right ahead of it, coming the other way.
void claim_right_of_way(const Ground& ground, const Body& body, const Body& other);
// A unit that is giving way tells a friend beside it, since those behind must make room too.
void pass_word_back(const Thing& unit, Thing& other);

// Counts a tick of giving way, and chooses the direction for it.
void keep_giving_way(World& world, Thing& unit);

// Sends idle friends who hold the unit up, and cannot be pushed aside, on along its route.
void ask_idle_to_make_way(World& world, const Thing& unit);

}  // namespace quarters::outpost
