#pragma once

#include <string>
#include <vector>

#include "games/blocks/sim/scoring.hpp"

namespace quarters::blocks {

struct FullRow {
  // Where it was before it went.
  int y = 0;
  std::string letters;
};

struct Event {
  enum class Type {
    shifted,
    // The piece was moved by `down`, and not by gravity.
    lowered,
    // `clear.spin` is what locking there would count as.
    turned,
    held,
    // The piece has locked: by a drop of `rows`, or by itself.
    dropped,
    landed,
    // Lines or a spin: see `clear`, `points` and `full_rows`.
    scored,
    // `rows` of attack: those that met rows on their way in, and those that went to the seat `other`.
    cancelled,
    sent,
    // `rows` of garbage have set out for this board.
    threatened,
    // `rows` of garbage.
    rose,
    levelled,
    // In `zen`, a well that was full has been emptied.
    swept,
    // In a match these two end the board's round.
    won,
    lost,
    // A later round of a match has begun, with an empty well.
    restarted,
    // A drill has given the piece back. `piece` is where it would have locked.
    returned,
  };

  Type type = Type::shifted;
  int player = 0;
  Piece piece;
  int rows = 0;
  Clear clear;
  std::int64_t points = 0;
  std::vector<FullRow> full_rows;
  int other = 0;
};

}  // namespace quarters::blocks
