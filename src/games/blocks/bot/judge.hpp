#pragma once

#include "games/blocks/bot/columns.hpp"
#include "games/blocks/sim/scoring.hpp"

// How good a move and the position after it are. More is better, and only merits of one style compare.
namespace quarters::blocks::bot {

// About what a row of attack is worth.
inline constexpr int merit_per_row = 100;

enum class Style {
  // Like `tidy`, and keeps off the next hole in the garbage.
  digs,
  // Keeps the stack low and whole, and takes any line.
  tidy,
  // Keeps a column open for four lines at once.
  fours,
  // The same, and builds slots for T-spins, and keeps a back-to-back chain going.
  spins,
};

// What bears on a stack's merit, beside its cells.
struct Outlook {
  // Rows of garbage that the stack does not show: those that have risen under it, and those still to come.
  int risen = 0;
  int incoming = 0;
  Streak streak;
  std::optional<Kind> hold;
  // A T is held, or is about to come.
  bool has_t = false;
  // Gravity is instant, so pieces must slide over the stack.
  bool is_heavy = false;
};

int merit_of_stack(Style style, const Columns& stack, const Outlook& outlook);

// `attack` is the rows that it sends, and `depth` the number of moves before it.
int merit_of_move(Style style, const Placement& placement, const Clear& clear, int attack, int depth);

// The highest of the four columns over which pieces appear.
inline int middle_height(const Columns& stack) {
  return std::max({stack.height(3), stack.height(4), stack.height(5), stack.height(6)});
}

}  // namespace quarters::blocks::bot
