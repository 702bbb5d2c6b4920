#pragma once

#include "games/outpost/control/viewpoint.hpp"
#include "gfx/canvas.hpp"
#include "ui/texts.hpp"

namespace quarters::outpost {

// The value of the player's army at tick 0, and then at each sample.
std::vector<double> army_curve(const Setup& setup, const Sim& sim, int player);

// Each player's income and army through the game, one graph over the other. The lines of the viewpoint's seat
// stand out.
void draw_charts(gfx::Canvas& canvas, const Rect& area, const Setup& setup, const Viewpoint& viewpoint,
                 const ui::Texts& texts);

}  // namespace quarters::outpost
