#pragma once

#include "games/outpost/sim/command.hpp"
#include "games/outpost/stage/marks.hpp"

// Small signs of the panel and the pointer, in any units.
namespace quarters::outpost {

void draw_crystal_sign(gfx::Canvas& canvas, Vec2 centre, double radius);
void draw_supply_sign(gfx::Canvas& canvas, Vec2 centre, double radius);
void draw_cross(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color);
void draw_crosshair(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color);
void draw_verb_sign(gfx::Canvas& canvas, Verb verb, Vec2 centre, double radius);

// One line on a dark pill, kept inside the bounds.
void draw_tag(gfx::Canvas& canvas, std::string_view text, Vec2 centre, const Rect& bounds, gfx::Color color);

}  // namespace quarters::outpost
