#pragma once

#include "games/blocks/sim/piece.hpp"
#include "gfx/canvas.hpp"

namespace quarters::blocks {

// For a piece's letter or '#'.
gfx::Color color_of(char letter);

// A bevelled cell, baked for the pixels that it covers.
void draw_cell(gfx::Canvas& canvas, const Rect& area, char letter, gfx::Color tint = gfx::white);

// A whole piece as it appears, round a point.
void draw_piece_at(gfx::Canvas& canvas, Kind kind, Vec2 centre, double cell_size,
                   gfx::Color tint = gfx::white);

}  // namespace quarters::blocks
