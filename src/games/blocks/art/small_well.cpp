#include "games/blocks/art/small_well.hpp"

#include "games/blocks/art/cells.hpp"

namespace quarters::blocks {
namespace {

constexpr int highest_small_row = -1;

// Neighbours of one colour are one rectangle.
void draw_runs(gfx::Canvas& canvas, const Theme& theme, const Well& well, bool is_grey) {
  for (int y = std::max(well.skyline(), highest_small_row); y < Well::height; ++y) {
    for (int x = 0, end = 0; x < Well::width; x = end) {
      const char letter = well.at({x, y});
      while (end < Well::width && well.at({end, y}) == letter) ++end;
      if (letter == Well::empty) continue;
      canvas.rect({1.0 * x, 1.0 * y, 1.0 * (end - x), 1},
                  is_grey ? gfx::mix(theme.garbage.color, theme.well, 0.7) : theme.cell(letter).color);
    }
  }
}

// Lines of the well's colour cut the rectangles into cells.
void draw_joints(gfx::Canvas& canvas, gfx::Color color, int skyline) {
  const double hair = 1 / canvas.pixels_per_unit();
  if (hair > 0.2 || skyline == Well::height) return;
  for (int x = 1; x < Well::width; ++x)
    canvas.rect({1.0 * x, 1.0 * skyline, hair, 1.0 * (Well::height - skyline)}, color);
  for (int y = skyline; y < Well::height; ++y) canvas.rect({0, 1.0 * y, Well::width, hair}, color);
}

}  // namespace

void draw_small_well(gfx::Canvas& canvas, const Theme& theme, const Player& player, gfx::Color frame) {
  const double wall = whole_cell_size(canvas, 0.25);
  canvas.rect({-wall, 0, Well::width + 2 * wall, Well::height + wall}, frame);
  canvas.rect(well_area, {theme.well, gfx::mix(theme.well, frame, 0.12)});
  draw_runs(canvas, theme, player.well, player.status == Status::lost);
  draw_joints(canvas, theme.well.faded(0.55), std::max(player.well.skyline(), 0));
  if (!player.piece) return;
  for (const Cell cell : player.piece->cells()) {
    if (cell.y >= highest_small_row)
      canvas.rect(square_of(cell), theme.cell(letter_of(player.piece->kind)).color);
  }
}

void draw_garbage_meter(gfx::Canvas& canvas, const Theme& theme, const Player& player, int tick, int cap) {
  constexpr double left = -0.68;
  constexpr double width = 0.4;
  const int rows = std::min(player.incoming_rows(), Well::height);
  const int due = std::min(player.due_rows(tick), Well::height);
  const int rising = cap > 0 ? std::min(due, cap) : due;
  if (cap > 0) canvas.rect({left, 1.0 * Well::height - cap, width, 1.0 * cap}, theme.well.faded(0.55));
  if (rising > 0)
    canvas.round_rect({-0.75, 1.0 * Well::height - rising, 0.6, 1.0 * rising}, 0.3, theme.danger.faded(0.5),
                      0.7);
  for (int row = 1; row <= rows; ++row) {
    const Rect notch = canvas.snapped(Rect{left, Well::height - row + 0.06, width, 0.88});
    if (row > due) {
      canvas.rect(notch, theme.highlight);
      canvas.rect(notch.grown(-whole_cell_size(canvas, 0.1)), gfx::mix(theme.well, theme.highlight, 0.2));
    } else {
      canvas.rect(notch, row > rising ? gfx::Paint(gfx::mix(theme.danger, theme.well, 0.35))
                                      : gfx::Paint(gfx::lighter(theme.danger, 0.3), theme.danger));
    }
  }
  if (cap > 0)
    canvas.rect(canvas.snapped(Rect{left - 0.06, Well::height - cap - 0.06, width + 0.14, 0.12}),
                theme.text.faded(rows > 0 ? 1 : 0.5));
}

void draw_small_meter(gfx::Canvas& canvas, const Theme& theme, const Player& player, int tick) {
  const auto bar = [&](int rows, gfx::Color color) {
    const double height = std::min(rows, Well::height);
    if (rows > 0) canvas.rect(canvas.snapped(Rect{-1.1, Well::height - height, 0.8, height}), color);
  };
  bar(player.incoming_rows(), theme.highlight);
  bar(player.due_rows(tick), theme.danger);
}

}  // namespace quarters::blocks
