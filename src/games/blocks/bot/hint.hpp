#pragma once

#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {

// Where the bot would lock the piece in play, without a hold; nothing if there is no piece.
std::optional<Piece> hint(const Sim& sim, int seat = 0);

}  // namespace quarters::blocks
