#pragma once

#include "games/blocks/sim/moves.hpp"

namespace quarters::blocks {

// What a piece did by locking.
struct Clear {
  int rows = 0;
  Spin spin = Spin::none;
  bool back_to_back = false;
  // How many pieces in a row have cleared, this one included; 0 if it cleared nothing.
  int combo = 0;
  bool empties_well = false;
  // How many back-to-backs in a row, this one included.
  int chain = 0;
  Kind kind = Kind::t;

  // Four lines, or a spin that clears: what back-to-back is made of.
  bool is_difficult() const { return rows >= 4 || (rows > 0 && spin != Spin::none); }
};

// What one lock hands on to the next.
struct Streak {
  // Pieces in a row that cleared.
  int combo = 0;
  // Difficult clears with no other clear between them.
  int difficult = 0;

  // Counts a lock.
  Clear add(int rows, Spin spin, bool empties_well);
  void describe(Fields& fields);
};

std::int64_t points_for(const Clear& clear, Rules rules, int level);
// The rows of garbage that it sends, before any cancel. With `chains`, a longer back-to-back chain adds more.
int attack_of(const Clear& clear, bool chains = false);

// The grades of `master` are 9 to 1, S1 to S9, and M. They go by points, and are numbered from 0.
inline constexpr int top_grade = 18;
constexpr std::int64_t points_for_grade(int grade) { return std::int64_t{1500} * grade * grade; }
int grade_of(std::int64_t points);
std::string grade_name(int grade);

}  // namespace quarters::blocks
