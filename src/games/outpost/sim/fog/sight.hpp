#pragma once

#include "games/outpost/sim/world.hpp"

// Keeping up what each team sees and remembers.
namespace quarters::outpost {

// Each team looks round a few times a second, in a tick of its own.
void update_sights(World& world);
void update_all_sights(World& world);

bool holds(const Thing& unit, const Thing& tower);
// The players who see from a tower, a bit for each: those whose team has a unit on the ground beside it.
std::uint8_t holders_of(const World& world, const Thing& tower);

// Lets a team see a disc for some ticks.
void reveal(State& state, int team, Vec2 centre, double radius, int ticks);
// An attacker that fires out of the fog shows itself to its victim's team for as long as it goes on firing.
void give_away(World& world, const Thing& attacker, int victim);

}  // namespace quarters::outpost
