#pragma once

#include "games/blocks/bot/judge.hpp"
#include "games/blocks/bot/tree.hpp"

namespace quarters::blocks::bot {

struct Skill {
  Style style = Style::tidy;
  // The pieces that it looks ahead, with the one in play, and the positions that it keeps after each.
  int depth = 1;
  int width = 1;
  bool holds = true;
  // The time that it takes over a piece, by which it tells when garbage will be due.
  int ticks_per_piece = 30;
  // Each first move gains a merit of less than `whim`, by chance. So seats with other seeds play otherwise.
  int whim = 0;
  std::int64_t seed = 0;
};

struct Rated {
  Choice choice;
  int merit = 0;
};

// The first move of the best line that a beam search finds; nothing if every move locks above the well.
std::optional<Choice> best_choice(const Board& board, const Tree& tree, const Skill& skill);

// Each first move with the merit of the best line that a search from it finds, the best first.
std::vector<Rated> rated_choices(const Board& board, const Tree& tree, const Skill& skill);

}  // namespace quarters::blocks::bot
