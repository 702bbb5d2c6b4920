#pragma once

#include "games/outpost/editor/active_tool.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost::editor {

// Each fills a square of 20 units round the origin.
void draw_icon(gfx::Canvas& canvas, Tool tool, gfx::Color color);
void draw_icon(gfx::Canvas& canvas, Symmetry symmetry, gfx::Color color);

// A sample of the land that a letter or a level stands for, in the game's art.
void draw_swatch(gfx::Canvas& canvas, char letter, const Rect& area);

}  // namespace quarters::outpost::editor
