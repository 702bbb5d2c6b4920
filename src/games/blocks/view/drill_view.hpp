#pragma once

#include "games/blocks/play/coach.hpp"
#include "games/blocks/play/theme.hpp"
#include "ui/widget.hpp"

// What a drill adds to the picture of a well.
namespace quarters::blocks {

// The outlines that are still to be filled, and where the piece was wrongly dropped. It draws in cells.
void draw_drill_cells(gfx::Canvas& canvas, const Theme& theme, const Player& player, const Coach& coach);

// For the back of a well whose cells are of that size.
ui::Widget advice_widget(const Advice& advice, const Theme& theme, double cell, gfx::Canvas& canvas);

}  // namespace quarters::blocks
