#pragma once

#include <span>

#include "games/blocks/sim/state.hpp"

// What joins the boards of a match: it passes attacks on, checks that each is taken, and decides rounds.
namespace quarters::blocks {

// An attack on a board that is out, or after the round has been decided, is lost.
void post(Match& match, const Notice& attack);

// Whether a board's `garbage` or `round` is the next that was posted to it from there. If so it is taken.
bool take_notice(Match& match, int seat, const Command& command);
// Takes the oldest notice that has reached its deadline: any, or one to that seat.
std::optional<Notice> take_overdue(Match& match, int now, std::optional<int> seat = {});

// Places the boards that have gone out, and ends the round or the match. Call it after each tick, so that the
// order of seats within a tick decides nothing.
void judge_round(Match& match, const Setup& setup, std::span<const Player> players, int now);

// The seats from first to last: by the match's winner, rounds won, and place in the last round.
std::vector<int> ranking_of(const Match& match);

// The `target` that a board's aim asks for now, if its target should be picked again.
std::optional<Command> new_target(const Setup& setup, std::span<const Player> players, int seat, int now);

}  // namespace quarters::blocks
