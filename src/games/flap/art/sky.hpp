#pragma once

#include "games/flap/sim/rules.hpp"
#include "gfx/canvas.hpp"

// All of the scenery is drawn in the field's coordinates, and depends only on how far the ground has moved.
namespace quarters::flap {

inline constexpr double ground_y = field_size.y;

struct Daylight {
  gfx::Color zenith;
  gfx::Color horizon;
  gfx::Color cloud;
  // From 0 at noon to 1 at midnight.
  double night = 0;

  // A thing's colour at this hour.
  gfx::Color lit(gfx::Color color) const { return gfx::mix(color, gfx::rgb(0x16204a), 0.3 * night); }
  // The same far away, with `haze` from 0 to 1.
  gfx::Color distant(gfx::Color color, double haze) const {
    return gfx::mix(gfx::mix(color, gfx::rgb(0x121a44), 0.72 * night), gfx::mix(horizon, zenith, 0.2), haze);
  }
};

// Day turns to night and back as the bird travels.
Daylight daylight_at(double travelled);

void draw_sky(gfx::Canvas& canvas, const Daylight& light, double travelled);
// Fills whatever is in sight above the field, so that the player sees where it ends.
void draw_ceiling(gfx::Canvas& canvas, const Daylight& light, double travelled);

}  // namespace quarters::flap
