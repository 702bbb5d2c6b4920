#pragma once

#include "nav/corners.hpp"

namespace quarters::nav {

// The small squares of a grid in which a tile has become, or ceased to be, blocked or a corner.
class ChangedSquares {
 public:
  ChangedSquares(const Corners& before, const Corners& after);

  // The octants whose sweeps from the tile may have looked at a change.
  unsigned octants_in_reach(Cell from, const Reaches& reaches) const;

 private:
  static constexpr int side = 4;

  // In the box that has these opposite tiles, which may be off the grid.
  bool any_between(Cell one, Cell other) const;

  Cell last_tile_;
  int pitch_;
  // How many lie above and to the left of each corner of a square. A sum may wrap round, since no box that
  // is asked about holds so many.
  std::vector<std::uint16_t> sums_;
};

}  // namespace quarters::nav
