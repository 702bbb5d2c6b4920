#pragma once

#include "games/outpost/view/selection.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost {

// The way that each selected unit means to go, on the stage. `blend` is how far it is into the tick.
void draw_routes(gfx::Canvas& canvas, const State& state, const Selection& selection, double blend);

}  // namespace quarters::outpost
