#pragma once

#include "games/blocks/sim/piece.hpp"

namespace quarters::blocks {

// The next placement on a way to the end of a drill.
struct DrillStep {
  Piece piece;
  // The piece is the one that `hold` brings.
  bool holds = false;
};

}  // namespace quarters::blocks
