#pragma once

#include "games/outpost/sim/sim.hpp"
#include "gfx/canvas.hpp"
#include "ui/texts.hpp"

namespace quarters::outpost {

// Each player's income and army through the game, one graph over the other.
void draw_charts(gfx::Canvas& canvas, const Rect& area, const Sim& sim, const ui::Texts& texts);

}  // namespace quarters::outpost
