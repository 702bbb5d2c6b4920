#pragma once

#include "games/blocks/play/theme.hpp"
#include "gfx/canvas.hpp"

namespace quarters::blocks {

// For a piece's letter or '#'. It is baked for the pixels that it covers.
void draw_cell(gfx::Canvas& canvas, const Theme& theme, const Rect& area, char letter,
               gfx::Color tint = gfx::white);

// A whole piece as it appears, round a point. One that is `spent` looks like garbage.
void draw_piece_at(gfx::Canvas& canvas, const Theme& theme, Kind kind, Vec2 centre, double cell_size,
                   bool spent = false);

// Rows of letters, as large as whole pixels allow, in the middle of the area.
void draw_rows_in(gfx::Canvas& canvas, const Theme& theme, std::span<const std::string> rows,
                  const Rect& area);

// The nearest size below that is a whole number of pixels, which keeps every cell alike.
double whole_cell_size(const gfx::Canvas& canvas, double size);

}  // namespace quarters::blocks
