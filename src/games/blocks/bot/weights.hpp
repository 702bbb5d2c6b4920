#pragma once

#include <array>

namespace quarters::blocks::bot {

// What the styles that attack make of each thing, where a row of attack is 100.
struct Weights {
  // By the rows that a piece clears, from one up.
  std::array<int, 4> plain_clear{-101, -149, -128, 93};
  std::array<int, 3> spin_clear{-14, 55, 46};
  int mini_clear = -174;
  int combo = 41;
  int wasted_t = -62;
  int wasted_i = -58;
  int landing_row = -2;
  // For each row of attack and each piece that comes before it.
  int delay = -2;
  int risen_row = -24;

  int back_to_back = 124;
  // For each of the first eight links.
  int chain = 26;
  int held_t = 37;
  int held_i = 30;

  // By the rows between neighbours, from one up. Each further row costs `cliff`.
  std::array<int, 3> step{-20, -90, -182};
  int cliff = -9;
  // By how far the shaft is from a wall.
  std::array<int, 5> shaft{15, -65, 43, -17, 46};
  int ready_row = 22;
  // A column at a wall that is two or more rows under its neighbour, and is not the shaft.
  int low_edge = -29;

  // Holes that a piece can slide into, and the rest.
  int overhang = -21;
  int cavity = -75;
  int row_with_holes = -101;
  // For each run of holes in a column.
  int roof = -87;
  // For each cell over a column's top hole: where that is the next to dig out, is soon after, or is deep.
  std::array<int, 3> cover{-21, -14, 4};

  // By its rows, from two up.
  std::array<int, 2> slot{194, 444};
  int slot_missing = -90;
  int slot_with_t = 142;
  int second_slot = -133;

  // In sixteenths: the highest column, and the squares of the mean height and of the rows over 10 and 14.
  int height = -120;
  int mean_height = -36;
  int high = -207;
  int high_in_middle = -463;
};

inline constexpr Weights weights;

}  // namespace quarters::blocks::bot
