#pragma once

#include "gfx/canvas.hpp"

// Small signs that the world and the panel share, in any units. Each is cheap enough to draw a thousand
// times.
namespace quarters::outpost {

// The mark of an enemy, which tells it from a friend without colour.
void draw_diamond(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color);
void draw_meter(gfx::Canvas& canvas, const Rect& area, double share, gfx::Color color);

}  // namespace quarters::outpost
