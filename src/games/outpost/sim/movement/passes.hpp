#pragma once

#include <vector>

#include "games/outpost/sim/movement/gates.hpp"

// Sharing an army out among the passes that lead to its goal.
namespace quarters::outpost {

struct Pass {
  // The whole way through it, from the army's middle on.
  nav::Path path;
  // The way's narrowest place: its middle, its width in tiles, and the cells across it.
  Vec2 at;
  double width = 0;
  std::vector<Cell> cells;
  // The share of the army that is to take it.
  double share = 1;
};

// The passes by which the last of an army gets there soonest, the first being that of the shortest `path`.
// The army covers an `area` when it is packed. It is empty if the shortest way will do for all.
std::vector<Pass> passes_for(const Ground& ground, const nav::Path& path, Breadth breadth, double area);

}  // namespace quarters::outpost
