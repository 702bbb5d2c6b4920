#pragma once

#include "games/outpost/lobby/skirmish.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost {

// The whole map with its resources, obstacles and towers, as large as fits in the room. Returns where it is.
Rect draw_land_preview(gfx::Canvas& canvas, const Setup& map, const Rect& room);
// The same with its starts.
void draw_map_preview(gfx::Canvas& canvas, const Skirmish& skirmish, const Rect& room);

// A seat's number on its colour: in a square for the human, a diamond for the computer and a ring for nobody.
void draw_seat_badge(gfx::Canvas& canvas, const Skirmish& skirmish, int seat, Vec2 centre, double radius);

}  // namespace quarters::outpost
