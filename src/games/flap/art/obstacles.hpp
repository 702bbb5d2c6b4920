#pragma once

#include "games/flap/art/sky.hpp"

// What the bird must not touch.
namespace quarters::flap {

// On a screen that is wider than the field, a pipe slides into place before it gets to the field's edge.
void draw_pipe(gfx::Canvas& canvas, const Pipe& pipe, gfx::Color color, const Daylight& light);
void draw_ground(gfx::Canvas& canvas, const Daylight& light, double travelled);

}  // namespace quarters::flap
