#pragma once

#include "games/blocks/bot/tree.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks::bot {

// What the bot would do now with that seat's piece; nothing if there is no piece. With `may_hold`, the choice
// may be for the piece that `hold` would bring.
std::optional<Choice> choose(const Sim& sim, int seat, bool may_hold);

}  // namespace quarters::blocks::bot
