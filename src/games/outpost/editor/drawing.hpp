#pragma once

#include "games/outpost/editor/active_tool.hpp"
#include "games/outpost/editor/map_checks.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost::editor {

// Each of these draws on the stage, where `unit` is the size of one unit of the screen.

void draw_grid(gfx::Canvas& canvas, const Map& map, double unit);
// Things too small for their pictures are blips.
void draw_things(gfx::Canvas& canvas, const Map& map, double unit);
void draw_symmetry(gfx::Canvas& canvas, const Map& map, Symmetry symmetry, double unit);
// Each tile in the colour of the nearest start, in bands of ten tiles, and the distance here and there.
void draw_walks(gfx::Canvas& canvas, const Map& map, std::span<const Walk> walks, int edition, double unit);
void draw_warning(gfx::Canvas& canvas, Vec2 place, double unit);
void draw_selection(gfx::Canvas& canvas, const Rect& tiles, double unit);
// What a press or a release would do.
void draw_preview(gfx::Canvas& canvas, const Map& map, const ActiveTool& active, double unit);

}  // namespace quarters::outpost::editor
