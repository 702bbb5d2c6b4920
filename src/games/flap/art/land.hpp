#pragma once

#include "games/flap/art/sky.hpp"

namespace quarters::flap {

inline constexpr int pipes_in_a_land = 10;

// The country behind the pipes. There is a new one after every ten, and they come round again.
struct Land {
  // A key of the text table.
  std::string_view name;
  gfx::Color pipes;
  void (*draw)(gfx::Canvas& canvas, const Daylight& light, double travelled);
};

// Where the pipe of that number stands, counting from 0.
const Land& land_of(int pipe);

// Between two lands, one sinks behind the ground while the next rises.
void draw_land(gfx::Canvas& canvas, const Daylight& light, double travelled);

}  // namespace quarters::flap
