#pragma once

#include "games/blocks/sim/sim.hpp"

// How a versus stands, as its views need it. All of it also answers for version 1, which has no `Match`.
namespace quarters::blocks {

// With more than one rival there is a choice of target.
inline bool is_crowd(const Setup& setup) { return setup.players() > 2; }

Standing standing_in(const Sim& sim, int seat);
int boards_left(const Sim& sim);
// The seat that a board in play attacks.
std::optional<int> target_of(const Sim& sim, int seat);
// The seat whose garbage was the last to reach a board that has topped out.
std::optional<int> knocked_out_by(const Sim& sim, int seat);

// The ticks that the round has lasted.
int ticks_of_round(const Sim& sim);
// From 3 down to 1 between two rounds, and otherwise 0.
int count_to_next_round(const Sim& sim);
// Who has just won a round. Nobody has if the last boards went out together.
std::optional<int> round_winner(const Sim& sim);

std::optional<int> match_winner(const Sim& sim);
// Where a seat came in the match, once that is known. Seats may share a place.
std::optional<int> final_place(const Sim& sim, int seat);

// What the clock has done to the round.
enum class Heat { calm, growing, sudden_death };
Heat heat_of(const Sim& sim);

}  // namespace quarters::blocks
