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
};

// The first move of the best line that a beam search finds; nothing if every move locks above the well.
std::optional<Choice> best_choice(const Tree& tree, const Skill& skill, int incoming);

struct Rated {
  Choice choice;
  int merit = 0;
};

std::vector<Rated> rated_choices(const Tree& tree, const Skill& skill, int incoming);

}  // namespace quarters::blocks::bot
