#pragma once

#include "games/outpost/control/viewpoint.hpp"
#include "gfx/canvas.hpp"
#include "ui/texts.hpp"

namespace quarters::outpost {

gfx::Color line_color(const Sim& sim, int player);
// The number tells the lines apart without colour.
void draw_player_badge(gfx::Canvas& canvas, const Sim& sim, int player, Vec2 centre);

// The value of the player's army at tick 0, and then at each sample.
std::vector<double> army_curve(const Setup& setup, const Sim& sim, int player);

// Each player's income and army through the game, one graph over the other. The lines of the viewpoint's seat
// stand out. A big battle has no income.
void draw_charts(gfx::Canvas& canvas, const Rect& area, const Setup& setup, const Viewpoint& viewpoint,
                 const ui::Texts& texts);
void draw_commands_chart(gfx::Canvas& canvas, const Rect& area, const Viewpoint& viewpoint,
                         const ui::Texts& texts);

}  // namespace quarters::outpost
