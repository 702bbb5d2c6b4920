#pragma once

#include "games/outpost/view/skirmish.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost {

// The whole map with its resources and starts, as large as fits in the room.
void draw_map_preview(gfx::Canvas& canvas, const Skirmish& skirmish, const Rect& room);

// A seat's number on its colour: in a square for the human, a diamond for the computer and a ring for nobody.
void draw_seat_badge(gfx::Canvas& canvas, const Skirmish& skirmish, int seat, Vec2 centre, double radius);

}  // namespace quarters::outpost
