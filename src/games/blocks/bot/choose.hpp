#pragma once

#include "games/blocks/bot/beam.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks::bot {

// How the bot of a strength from 1 to `strongest` thinks in a match of two.
Skill skill_of(int strength);
// How the bot thinks in that seat: by its strength, or else by what the mode asks for.
Skill skill_for(const Setup& setup, int seat);

// What the bot would do now with the board's piece; nothing if there is no piece. With `may_hold`, the choice
// may be for the piece that `hold` would bring.
std::optional<Choice> choose(const Board& board, const Skill& skill, bool may_hold);
std::optional<Choice> choose(const Sim& sim, int seat, bool may_hold);

// Every move that does not lock above the well, the best first. Each has a search of its own.
std::vector<Rated> rate_moves(const Board& board, const Skill& skill, bool may_hold);

}  // namespace quarters::blocks::bot
