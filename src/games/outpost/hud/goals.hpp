#pragma once

#include "games/outpost/sim/sim.hpp"
#include "ui/texts.hpp"
#include "ui/widget.hpp"

namespace quarters::outpost {

// A line for each goal that is open, with its counter, and for so many of the last that are not.
ui::Widget goal_list(const Sim& sim, const ui::Texts& texts, double size, int most_closed);

// The mission's title, story and first goals, over a button.
ui::Widget briefing(const Sim& sim, const ui::Texts& texts, const Rect& screen, ui::Action begin);

// A star over each open goal's place. The canvas draws on the stage.
void draw_beacons(gfx::Canvas& canvas, const Sim& sim);

}  // namespace quarters::outpost
