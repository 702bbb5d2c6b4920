#pragma once

#include "ui/texts.hpp"
#include "ui/widget.hpp"

// The small pieces that the panel, the toolbar and the banners are made of.
namespace quarters::outpost {

// Shrinks the text if it would not fit the width.
void fit_text(gfx::Canvas& canvas, std::string_view text, Vec2 at, double width, gfx::TextStyle style);

void paint_well(gfx::Canvas& canvas, const Rect& area, ui::Attention attention = {});
void paint_key(gfx::Canvas& canvas, const Rect& area, ui::Attention attention, bool chosen);
// Writes the hotkey in the top left corner of a button.
void paint_cap(gfx::Canvas& canvas, const Rect& key, std::string_view cap);
// Writes a number in the bottom right corner of a button.
void paint_count(gfx::Canvas& canvas, const Rect& key, std::size_t count);
// A dark sheet with a coloured rim, behind words that lie over the world.
ui::Painter sheet_face(gfx::Color rim);

// One line on a dark pill, kept inside the bounds.
void draw_tag(gfx::Canvas& canvas, std::string_view text, Vec2 centre, const Rect& bounds, gfx::Color color);

// Lays the buttons out in rows of `columns`.
ui::Widget in_rows(std::vector<ui::Widget> keys, int columns, Vec2 size, double gap);
// The height that it needs at this width.
double height_of(ui::Widget& widget, double width, gfx::Canvas& canvas);

}  // namespace quarters::outpost
