#pragma once

#include <array>

namespace quarters::blocks::bot {

// What the styles that attack make of each thing, where a row of attack is 100.
struct Weights {
  // By the rows that a piece clears, from one up.
  std::array<int, 4> plain_clear{-170, -150, -130, 60};
  std::array<int, 3> spin_clear{-60, 30, 60};
  int mini_clear = -110;
  int combo = 15;
  int wasted_t = -110;
  int wasted_i = -20;
  int landing_row = -3;
  // For each row of attack and each piece that comes before it.
  int delay = -3;
  int risen_row = -10;

  int back_to_back = 120;
  // For each of the first eight links.
  int chain = 25;
  int held_t = 40;
  int held_i = 20;

  // By the rows between neighbours, from one up. Each further row costs `cliff`.
  std::array<int, 3> step{-18, -48, -95};
  int cliff = -50;
  // By how far the shaft is from a wall.
  std::array<int, 5> shaft{0, -40, 20, 30, 25};
  int ready_row = 35;
  // A column at a wall that is two or more rows under its neighbour, and is not the shaft.
  int low_edge = -30;

  // Holes that a piece can slide into, and the rest.
  int overhang = -50;
  int cavity = -60;
  int row_with_holes = -70;
  // For each run of holes in a column.
  int roof = -50;
  // For each cell over a column's top hole: where that is the next to dig out, is soon after, or is deep.
  std::array<int, 3> cover{-35, -15, -5};

  // By its rows, from two up.
  std::array<int, 2> slot{250, 330};
  int slot_missing = -25;
  int slot_with_t = 60;
  int second_slot = -80;

  // In sixteenths: the highest column, and the squares of the mean height and of the rows over 10 and 14.
  int height = -100;
  int mean_height = -24;
  int high = -100;
  int high_in_middle = -800;
};

inline constexpr Weights weights;

}  // namespace quarters::blocks::bot
