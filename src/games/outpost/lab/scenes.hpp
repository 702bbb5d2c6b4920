#pragma once

#include <span>
#include <string_view>

#include "nav/grid.hpp"

namespace quarters::outpost::lab {

inline constexpr Cell board_tiles{48, 32};

// Obstacles, and two open tiles to find a way between.
struct Obstacles {
  nav::Grid grid{board_tiles.x, board_tiles.y};
  Cell start;
  Cell goal;
};

struct ReadyScene {
  // The scene's key in the text table.
  std::string_view name;
  Obstacles (*make)();
};

std::span<const ReadyScene> ready_scenes();

}  // namespace quarters::outpost::lab
