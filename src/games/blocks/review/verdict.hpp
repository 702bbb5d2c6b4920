#pragma once

#include "games/blocks/sim/board.hpp"

namespace quarters::blocks {

// What the bot makes of one placement.
struct Verdict {
  // The plainest way in which it falls short of the bot's own.
  enum class Flaw {
    none,
    tops_out,
    loses_goal,
    misses_attack,
    covers_cells,
    ends_chain,
    misses_lines,
    higher,
    shape
  };

  // Where the bot would have locked a piece; nothing if it has no opinion.
  std::optional<Piece> better;
  // About how many rows of attack the difference is worth.
  double cost = 0;
  Flaw flaw = Flaw::none;
  // For `covers_cells`, how many more than the bot's.
  int cells = 0;
};
Names names_of(Verdict::Flaw tag);

// No placement costs more than one that loses the game.
inline constexpr double ruinous_cost = 20;

// `before` is the board as its piece appeared, and `played` is where that piece, or the one from the hold,
// was locked as `spin`.
Verdict verdict_on(const Board& before, const Piece& played, Spin spin);

}  // namespace quarters::blocks
