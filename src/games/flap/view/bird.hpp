#pragma once

#include "gfx/canvas.hpp"

namespace quarters::flap {

inline constexpr gfx::Color feather_color = gfx::rgb(0x5d7cff);

struct BirdPose {
  Vec2 centre;
  // Degrees; positive is nose down.
  double tilt = 0;
  // In beats.
  double wing = 0;
  bool dazed = false;
};

void draw_bird(gfx::Canvas& canvas, const BirdPose& pose);

}  // namespace quarters::flap
