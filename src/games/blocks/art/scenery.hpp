#pragma once

#include "games/blocks/play/theme.hpp"
#include "games/blocks/sim/state.hpp"
#include "gfx/canvas.hpp"

// What stands behind and round the cells. What takes no area draws in cells, from the well's top left.
namespace quarters::blocks {

inline constexpr Rect well_area{0, 0, Well::width, Well::height};

// Pieces drift down it as the seconds pass.
void draw_backdrop(gfx::Canvas& canvas, const Theme& theme, const Rect& area, gfx::Color accent,
                   double seconds);

void draw_empty_well(gfx::Canvas& canvas, const Theme& theme, gfx::Color frame);

// The cells that have locked. The rows above `grey_to` look like garbage.
void draw_stack(gfx::Canvas& canvas, const Theme& theme, const Well& well, int grey_to = Well::top);

void draw_piece(gfx::Canvas& canvas, const Theme& theme, const Piece& piece);

// A line round all four cells, with that much of the colour inside it.
void draw_outline(gfx::Canvas& canvas, const Piece& piece, gfx::Color color, double fill = 0.18);

// Where the piece would land, under rules that show it.
void draw_ghost(gfx::Canvas& canvas, const Theme& theme, const Well& well, const Piece& piece);

// A player's whole well with no effects, as large as fits.
void draw_well_in(gfx::Canvas& canvas, const Theme& theme, const Player& player, const Rect& area);

// A plate for a figure or a preview.
void draw_plate(gfx::Canvas& canvas, const Theme& theme, const Rect& area, double radius = 0.4);

}  // namespace quarters::blocks
