#pragma once

#include "games/blocks/bot/tree.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {

// What the bot would do now with that seat's piece; nothing if there is no piece. With `may_hold`, the choice
// may be for the piece that `hold` would bring.
std::optional<Choice> choose(const Sim& sim, int seat, bool may_hold);

// Where the bot would lock the piece in play.
std::optional<Piece> hint(const Sim& sim, int seat = 0);

}  // namespace quarters::blocks
