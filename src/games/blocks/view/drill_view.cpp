#include "games/blocks/view/drill_view.hpp"

#include "games/blocks/art/cells.hpp"
#include "games/blocks/art/scenery.hpp"
#include "games/blocks/sim/wanted.hpp"

namespace quarters::blocks {
namespace {

// A ghost is an outline too, so these have a small cell inside, which also bears the theme's pattern.
void draw_wanted_cell(gfx::Canvas& canvas, const Theme& theme, const Well& wanted, Cell cell,
                      bool is_for_now) {
  const char letter = letter_for(wanted.at(cell));
  const gfx::Color color = theme.cell(letter).color;
  const gfx::Color edge = color.faded(is_for_now ? 1 : 0.6);
  const double pen = whole_cell_size(canvas, 0.07);
  const Rect area = square_of(cell);
  const auto differs = [&](int x, int y) {
    const Cell other = cell + Cell{x, y};
    return other.x < 0 || other.x >= Well::width || other.y >= Well::height ||
           wanted.at(other) != wanted.at(cell);
  };
  canvas.rect(area, color.faded(is_for_now ? 0.26 : 0.1));
  for (const int way : {-1, 1}) {
    if (differs(way, 0)) canvas.rect({way < 0 ? area.x : area.right() - pen, area.y, pen, 1}, edge);
    if (differs(0, way)) canvas.rect({area.x, way < 0 ? area.y : area.bottom() - pen, 1, pen}, edge);
  }
  draw_cell(canvas, theme, area.grown(is_for_now ? -0.27 : -0.35), letter,
            gfx::white.faded(is_for_now ? 1 : 0.55));
}

ui::Widget key_line(const Advice::Line& line, const Theme& theme, double size, double caps_width) {
  ui::Widget action = ui::label(line.action, size).color(theme.text);
  if (line.cap.empty()) {
    return std::move(action)
        .centred()
        .padding(0.7 * size, 0.25 * size)
        .painted([&theme](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
          canvas.round_rect(area, 8, theme.text.faded(0.14));
        });
  }
  const auto paint_cap = [cap = line.cap, size](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    ui::draw_key_caps(canvas, cap, {area.right() - ui::key_caps_width(canvas, cap, size), area.centre().y},
                      size);
  };
  return ui::row({ui::picture(paint_cap).width(caps_width).height(1.9 * size), std::move(action).grow()})
      .gap(0.6 * size);
}

}  // namespace

void draw_drill_cells(gfx::Canvas& canvas, const Theme& theme, const Player& player, const Coach& coach) {
  if (!player.practice || !player.piece) return;
  const Well& wanted = player.practice->wanted;
  for (int y = wanted.skyline(); y < Well::height; ++y) {
    for (int x = 0; x < Well::width; ++x) {
      if (wanted.is_filled({x, y}))
        draw_wanted_cell(canvas, theme, wanted, {x, y},
                         letter_for(wanted.at({x, y})) == letter_of(player.piece->kind));
    }
  }
  const std::optional<Piece> missed = coach.missed();
  if (!missed) return;
  for (const Cell cell : missed->cells()) {
    if (letter_for(wanted.at(cell)) == letter_of(missed->kind)) continue;
    for (const Vec2 arm : {Vec2{0.22, 0.22}, Vec2{0.22, -0.22}})
      canvas.line(centre_of(cell) - arm, centre_of(cell) + arm, {0.1, theme.danger});
  }
}

ui::Widget advice_widget(const Advice& advice, const Theme& theme, double cell, gfx::Canvas& canvas) {
  const double size = std::max(0.52 * cell, 11.0);
  ui::Widget lines = ui::column().gap(0.25 * size);
  if (advice.headline.empty()) return lines;
  lines.add(ui::label(advice.headline, 1.35 * size)
                .centred()
                .color(advice.is_fault ? theme.danger : theme.highlight));
  if (!advice.detail.empty()) lines.add(ui::label(advice.detail, size).centred().color(theme.dim_text));
  if (advice.keys.empty()) return lines;
  double caps_width = 0;
  for (const Advice::Line& line : advice.keys)
    caps_width = std::max(caps_width, ui::key_caps_width(canvas, line.cap, size));
  ui::Widget keys = ui::column().gap(0.25 * size);
  for (const Advice::Line& line : advice.keys) keys.add(key_line(line, theme, size, caps_width));
  lines.add(ui::row({ui::spacer(), std::move(keys), ui::spacer()}));
  return lines;
}

void SkipButton::draw(gfx::Canvas& canvas, const SeatLayout& place) {
  if (!controller_.coach()) return;
  if (!controller_.steers(context_.seats.front()) || run_.over() || place.next.empty())
    return surface_.clear();
  const Theme& theme = controller_.theme();
  const auto paint = [&theme](gfx::Canvas& on, const Rect& area, ui::Attention attention) {
    draw_plate(on, theme, area, 10);
    on.round_rect(area, 10, theme.text.faded(attention.pressed ? 0.3 : 0.06));
  };
  const std::string words =
      context_.texts(run_.setup().drill.counts_keys() ? "blocks.drill.stop" : "blocks.drill.skip");
  surface_.show(ui::label(words, 14)
                    .centred()
                    .color(theme.dim_text)
                    .painted(paint)
                    .on_press("skip", [this] { controller_.skip(); }),
                {place.next.x, place.next.bottom() + 8, place.next.width, 44}, canvas);
}

}  // namespace quarters::blocks
