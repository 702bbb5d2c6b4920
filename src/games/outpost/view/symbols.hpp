#pragma once

#include "games/outpost/sim/command.hpp"
#include "gfx/canvas.hpp"

// Small signs that the world and the panel share, in any units.
namespace quarters::outpost {

// The mark of an enemy, which tells it from a friend without colour.
void draw_diamond(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color);
void draw_meter(gfx::Canvas& canvas, const Rect& area, double share, gfx::Color color);

void draw_crystal_sign(gfx::Canvas& canvas, Vec2 centre, double radius);
void draw_supply_sign(gfx::Canvas& canvas, Vec2 centre, double radius);
void draw_cross(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color);
void draw_crosshair(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color);
void draw_verb_sign(gfx::Canvas& canvas, Verb verb, Vec2 centre, double radius);

// One line on a dark pill, kept inside the bounds.
void draw_tag(gfx::Canvas& canvas, std::string_view text, Vec2 centre, const Rect& bounds, gfx::Color color);

}  // namespace quarters::outpost
