#pragma once

#include <string>
#include <vector>

#include "gfx/color.hpp"

namespace quarters {

// The seats of a setup, as the host of a room may change them.
struct Seating {
  struct Seat {
    // 0 is a person, and the others count through `computers`.
    int control = 0;
    // 0 is none.
    int team = 0;
    // One of `colors`.
    int color = 0;
    // One of `factions`.
    int faction = 0;
    // A computer's, by its name. If it is empty, the seed picks one.
    std::string style = {};
  };

  // Names are keys of the text table.
  struct Color {
    std::string name;
    gfx::Color paint;
  };

  std::vector<Seat> seats;
  std::vector<std::string> computers;
  // The styles that each of those may have. Empty in a game that has none.
  std::vector<std::vector<std::string>> styles;
  // Empty in a game that has neither colours nor teams.
  std::vector<Color> colors;
  // Empty in a game that has no choice of them. A mod may name its own, so one that is no key is shown as it
  // is.
  std::vector<std::string> factions;
  // Otherwise the map decides how many there are.
  bool can_grow = false;
};

}  // namespace quarters
