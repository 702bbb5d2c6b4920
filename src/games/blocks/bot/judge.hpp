#pragma once

#include "games/blocks/bot/stack.hpp"
#include "games/blocks/sim/scoring.hpp"

// How good a move and the stack after it are. More is better, and only merits of one style compare.
namespace quarters::blocks::bot {

// About what a row of attack is worth.
inline constexpr int merit_per_row = 110;

enum class Style {
  // Keeps the stack low and whole, and takes any line.
  tidy,
  // Keeps a column open for four lines at once.
  fours,
  // The same, and builds slots for T-spins.
  spins,
};

// `incoming` is the rows of garbage that will lift it.
int merit_of_stack(Style style, const Stack& stack, int incoming);

int merit_of_move(Style style, Kind kind, const Placement& placement, const Clear& clear);

}  // namespace quarters::blocks::bot
