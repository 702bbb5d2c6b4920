#pragma once

#include "games/outpost/sim/setup.hpp"

// Changes to a setup that has been read already, which a lobby makes.
namespace quarters::outpost {

// Gives the player that faction, and its base and workers in the place of those that it had.
void change_faction(Setup& setup, int player, const std::string& faction);

// The map under the mod's rules. A patch that is at its usual amount follows the mod. Throws an InputError if
// the map does not hold under them.
Setup modded(const Setup& map, const Setup& mod);

}  // namespace quarters::outpost
