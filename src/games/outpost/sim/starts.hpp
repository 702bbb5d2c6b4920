#pragma once

#include "core/phrase.hpp"
#include "games/outpost/sim/setup.hpp"

// A map lists each start as one faction's base and workers. These make it the start of whoever sits there.
namespace quarters::outpost {

// The faction's kind for that job in a start, if it has one.
const Kind* starter_for(const Ruleset& rules, const std::string& faction, Job job);

// Swaps the bases and workers from `first_thing` on for those of their players' factions.
void swap_starts(Setup& setup, std::size_t first_thing);
// The same on land of the setup's own, but only for a player who names a faction, and has a base but nothing
// of it.
void swap_own_starts(Setup& setup);

// Leaves each start from `first_thing` on with as many of each kind as that `starts` with. Returns why not,
// if there is no room.
std::optional<Phrase> fill_starts(Setup& setup, std::size_t first_thing);
// The same, but it takes nothing away.
std::optional<Phrase> add_to_starts(Setup& setup, std::size_t first_thing);

}  // namespace quarters::outpost
