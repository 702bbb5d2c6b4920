#pragma once

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// Where the armies of a big battle stand. Each is a row of divisions, with an aisle on either side of each.
struct Battlefield {
  static constexpr int division_width = 20;
  static constexpr int aisle = 3;
  static constexpr int flank = 7;
  static constexpr int rear = 6;

  int divisions = 0;
  // From an army's front to its back.
  int depth = 0;

  int valley() const { return 14 + 2 * divisions; }
  Cell size() const {
    return {2 * flank + divisions * (division_width + aisle) - aisle, 2 * (rear + depth) + valley()};
  }
  int left_of(int division) const { return flank + division * (division_width + aisle); }
  // Gives the setup its terrain and heights, which are the same from either side.
  void lay_land(Setup& setup) const;
};

}  // namespace quarters::outpost
