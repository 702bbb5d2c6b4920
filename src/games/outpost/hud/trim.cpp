#include "games/outpost/hud/trim.hpp"

#include "games/outpost/art/palette.hpp"

namespace quarters::outpost {

void fit_text(gfx::Canvas& canvas, std::string_view text, Vec2 at, double width, gfx::TextStyle style) {
  const double fitting = width / std::max(0.01, canvas.text_width(text, 1, style.tabular));
  style.size = std::clamp(std::floor(fitting * 2) / 2, 6.0, style.size);
  canvas.text(text, at, style);
}

void paint_well(gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
  canvas.round_rect(area, 6, {gfx::rgb(0x272340), gfx::rgb(0x4b3f52)});
  if (attention.focused) canvas.round_frame(area.grown(-0.5), 6, {1.2, ui::ink.faded(0.7)});
}

void paint_key(gfx::Canvas& canvas, const Rect& area, ui::Attention attention, bool chosen) {
  const double light = attention.pressed ? 0.04 : attention.focused ? 0.22 : 0.12;
  canvas.round_rect(area, 7, {gfx::lighter(ui::slate, light + 0.04), gfx::lighter(ui::slate, light - 0.04)});
  if (chosen) canvas.round_frame(area.grown(-1), 6, {2, work_color});
}

void paint_cap(gfx::Canvas& canvas, const Rect& key, std::string_view cap) {
  constexpr double size = 10;
  const Rect plate{key.x + 1, key.y + 1, std::clamp(canvas.text_width(cap, size) + 6, 13.0, key.width - 2),
                   13};
  canvas.round_rect(plate, 5, soot.faded(0.72));
  fit_text(canvas, cap, plate.centre(), plate.width - 2,
           {.size = size, .color = work_color, .align = gfx::Align::centre});
}

void paint_count(gfx::Canvas& canvas, const Rect& key, std::size_t count) {
  canvas.text(
      std::to_string(count), key.bottom_right() - Vec2{4, 12},
      {.size = 13, .color = ui::ink, .align = gfx::Align::right, .outline = 2, .outline_color = soot});
}

ui::Painter sheet_face(gfx::Color rim) {
  return [rim](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    canvas.round_rect(area, 11, soot.faded(0.88));
    canvas.round_frame(area, 11, {1.2, rim.faded(0.55)});
  };
}

void draw_tag(gfx::Canvas& canvas, std::string_view text, Vec2 centre, const Rect& bounds, gfx::Color color) {
  constexpr double padding = 26;
  const double size =
      std::clamp(std::floor((bounds.width - padding) / std::max(1.0, canvas.text_width(text, 1))), 8.0, 15.0);
  Rect pill = Rect::around(centre, {canvas.text_width(text, size) + padding, 28});
  pill.x = std::max(bounds.x, std::min(pill.x, bounds.right() - pill.width));
  pill.y = std::max(bounds.y, std::min(pill.y, bounds.bottom() - pill.height));
  canvas.round_rect(pill, 14, soot.faded(0.86));
  canvas.round_frame(pill, 14, {1.2, color.faded(0.7)});
  canvas.text(text, pill.centre(),
              {.size = size, .color = gfx::lighter(color, 0.6), .align = gfx::Align::centre});
}

ui::Widget in_rows(std::vector<ui::Widget> keys, int columns, Vec2 size, double gap) {
  ui::Widget rows = ui::column().gap(gap);
  for (ui::Widget& key : keys) {
    if (rows.children.empty() || std::ssize(rows.children.back().children) == columns)
      rows.add(ui::row().gap(gap));
    rows.children.back().add(std::move(key).width(size.x).height(size.y));
  }
  return rows;
}

double height_of(ui::Widget& widget, double width, gfx::Canvas& canvas) {
  const bool scrolls = std::exchange(widget.scrolls, true);
  ui::lay_out(widget, {0, 0, width, 0}, canvas);
  widget.scrolls = scrolls;
  return widget.area.height;
}

}  // namespace quarters::outpost
