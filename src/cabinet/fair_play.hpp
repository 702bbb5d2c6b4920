#pragma once

#include "cabinet/cabinet.hpp"

// The one rule for bests: a run counts if it is of its contest's true setup, and this person gave every
// command of their seat. `Run::unaided` carries the answer, in the replay too. The run clears it for another
// source in a seat, a hint or an undo; and this file for the setup, and for moves that were made elsewhere.
namespace quarters {

// The game must have a daily challenge. `date` is such as "2027-01-31".
const std::string& daily_setup(const Cabinet& game, const std::string& date);
Seeding daily_seeding(const std::string& date);

// Marks a run as aided if its setup is not its contest's true one. Call it before a person plays.
void judge_setup(const Cabinet& game, Run& run);

// For an unfinished run from a file or a link, once it has been played through. It still counts if it is one
// of the player's own saves, or if no one has yet moved in it. Another run of the same state may come back.
// A caller who cannot wait for `is_played_again` hands in a new run of the setup, as far as it has got.
std::unique_ptr<Run> judge_moves(std::unique_ptr<Run> run, host::Storage& storage,
                                 std::unique_ptr<Run> untouched = nullptr);
// Whether judging its moves takes a second playing, with no one at the keys.
bool is_played_again(const Run& run);

}  // namespace quarters
