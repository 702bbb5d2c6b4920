#pragma once

#include "games/flap/sim/rules.hpp"
#include "gfx/canvas.hpp"

// The world behind and around the bird, drawn in the field's coordinates.
namespace quarters::flap {

struct Daylight {
  gfx::Color zenith;
  gfx::Color horizon;
  gfx::Color cloud;
  gfx::Color far_hills;
  gfx::Color near_hills;
  // From 0 at noon to 1 at midnight.
  double night = 0;
};

// Day turns to night and back as the bird travels.
Daylight daylight_at(double travelled);

void draw_backdrop(gfx::Canvas& canvas, const Daylight& light, double travelled);
void draw_pipe(gfx::Canvas& canvas, const Pipe& pipe, const Daylight& light);
void draw_ground(gfx::Canvas& canvas, const Daylight& light, double travelled);

}  // namespace quarters::flap
