#pragma once

#include "games/blocks/sim/well.hpp"

// The cells that a drill wants filled, kept as a well of their pieces' letters.
namespace quarters::blocks {

// Whether each cell of the piece is wanted, and for its kind.
bool is_wanted(const Well& wanted, const Piece& piece);

// What is still wanted once the piece has locked in `well`. The rows that are full there are taken out.
Well still_wanted(const Well& wanted, const Well& well, const Piece& piece);

}  // namespace quarters::blocks
