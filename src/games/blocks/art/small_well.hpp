#pragma once

#include "games/blocks/art/scenery.hpp"

// These draw in cells, from the well's top left.
namespace quarters::blocks {

// A well in few triangles, for a screen that has fifteen of them.
void draw_small_well(gfx::Canvas& canvas, const Theme& theme, const Player& player, gfx::Color frame);

// Garbage on its way in, up the left wall: solid once it is due, and hollow while it travels. A bar marks the
// most that rises at once, unless `cap` is 0.
void draw_garbage_meter(gfx::Canvas& canvas, const Theme& theme, const Player& player, int tick, int cap);
void draw_small_meter(gfx::Canvas& canvas, const Theme& theme, const Player& player, int tick);

}  // namespace quarters::blocks
