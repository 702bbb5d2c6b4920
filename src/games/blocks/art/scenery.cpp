#include "games/blocks/art/scenery.hpp"

#include "core/random.hpp"
#include "games/blocks/art/cells.hpp"

namespace quarters::blocks {

void draw_backdrop(gfx::Canvas& canvas, const Theme& theme, const Rect& area, gfx::Color accent,
                   double seconds) {
  const double strength = theme.is_light() ? 0.5 : 1;
  canvas.rect(area, {gfx::mix(theme.backdrop, accent, 0.04 * strength),
                     gfx::mix(theme.backdrop, accent, 0.24 * strength)});
  canvas.glow({area.centre().x, area.bottom()}, area.height, accent.faded(0.22 * strength));

  constexpr int pieces = 18;
  Random random;
  for (int i = 0; i < pieces; ++i) {
    const double depth = random.real(0.4, 1);
    const double fall = std::fmod(random.real() + seconds * depth * 0.012, 1);
    const auto scope = canvas.scope();
    canvas.translate(
        {area.x + area.width * (i + random.real()) / pieces, area.y + area.height * (1.3 * fall - 0.15)});
    const double lean = random.real(0, 360);
    canvas.rotate(lean + seconds * random.real(-5, 5));
    canvas.scale(area.height * 0.04 * depth);
    for (const Cell cell : Piece{static_cast<Kind>(i % 7)}.cells()) {
      canvas.round_rect(Rect::around(corner_of(cell), {0.9, 0.9}), 0.14,
                        gfx::mix(accent, theme.text, 0.35).faded(0.055 * depth));
    }
  }
}

void draw_empty_well(gfx::Canvas& canvas, const Theme& theme, gfx::Color frame) {
  // The frame is open at the top, where pieces come in.
  constexpr double wall = 0.2;
  constexpr double mouth = 1.6;
  const gfx::Color bright = theme.is_light() ? frame : gfx::lighter(frame, 0.3);
  canvas.round_rect(Rect{0, 2, Well::width, Well::height - 2}.grown(0.4), 1,
                    {frame.faded(0.05), frame.faded(theme.is_light() ? 0.25 : 0.5)}, 1.6);
  canvas.rect({0, -mouth, Well::width, mouth}, {theme.well.faded(0), theme.well});
  canvas.rect(well_area, {theme.well, gfx::mix(theme.well, frame, 0.07)});
  for (const double x : {-wall, 1.0 * Well::width}) {
    canvas.rect(canvas.snapped(Rect{x, 0, wall, Well::height}), {bright, frame});
    canvas.rect(canvas.snapped(Rect{x, -mouth, wall, mouth}), {bright.faded(0), bright});
  }
  canvas.rect(canvas.snapped(Rect{-wall, Well::height, Well::width + 2 * wall, wall}), frame);

  const double hair = 1 / canvas.pixels_per_unit();
  const gfx::Color grid = theme.empty.color.faded(saturate(0.06 / hair) * 0.8);
  for (int x = 1; x < Well::width; ++x) canvas.rect({1.0 * x, 0, hair, Well::height}, grid);
  for (int y = 0; y < Well::height; ++y) canvas.rect({0, 1.0 * y, Well::width, hair}, grid);
}

void draw_stack(gfx::Canvas& canvas, const Theme& theme, const Well& well, int grey_to) {
  constexpr int highest_drawn = -2;
  for (int y = std::max(well.skyline(), highest_drawn); y < Well::height; ++y) {
    for (int x = 0; x < Well::width; ++x) {
      const char letter = well.at({x, y});
      if (letter != Well::empty)
        draw_cell(canvas, theme, square_of({x, y}), y < grey_to ? Well::garbage : letter);
    }
  }
}

void draw_piece(gfx::Canvas& canvas, const Theme& theme, const Piece& piece) {
  const char letter = letter_of(piece.kind);
  if (!theme.is_light()) {
    for (const Cell cell : piece.cells())
      canvas.glow(centre_of(cell), 1.5, theme.cell(letter).color.faded(0.2));
  }
  for (const Cell cell : piece.cells()) draw_cell(canvas, theme, square_of(cell), letter);
}

void draw_outline(gfx::Canvas& canvas, const Piece& piece, gfx::Color color, double fill) {
  const double pen = whole_cell_size(canvas, 0.09);
  const Cells cells = piece.cells();
  for (const Cell cell : cells) {
    const Rect area = square_of(cell);
    const auto has = [&](int x, int y) {
      return std::find(cells.begin(), cells.end(), cell + Cell{x, y}) != cells.end();
    };
    canvas.rect(area, color.faded(fill));
    for (const int way : {-1, 1}) {
      const double x = way < 0 ? area.x : area.right() - pen;
      if (!has(way, 0)) canvas.rect({x, area.y, pen, 1}, color);
      if (!has(0, way)) canvas.rect({area.x, way < 0 ? area.y : area.bottom() - pen, 1, pen}, color);
      if (!has(way, -1)) canvas.rect({x, area.y, pen, pen}, color);
      if (!has(way, 1)) canvas.rect({x, area.bottom() - pen, pen, pen}, color);
    }
  }
}

void draw_ghost(gfx::Canvas& canvas, const Theme& theme, const Well& well, const Piece& piece) {
  if (piece.rules == Rules::classic) return;
  draw_outline(canvas, well.dropped(piece),
               gfx::mix(theme.cell(letter_of(piece.kind)).color, theme.well, 0.2));
}

void draw_well_in(gfx::Canvas& canvas, const Theme& theme, const Player& player, const Rect& area) {
  constexpr Rect stage{-0.3, -1.2, Well::width + 0.6, Well::height + 1.5};
  const double size = whole_cell_size(canvas, std::min(area.width / stage.width, area.height / stage.height));
  const auto scope = canvas.scope();
  canvas.translate(canvas.snapped(area.centre() - stage.centre() * size));
  canvas.scale(size);
  draw_empty_well(canvas, theme, theme.frame(player.level));
  draw_stack(canvas, theme, player.well, player.status == Status::lost ? Well::height : Well::top);
  if (!player.piece) return;
  draw_ghost(canvas, theme, player.well, *player.piece);
  draw_piece(canvas, theme, *player.piece);
}

void draw_plate(gfx::Canvas& canvas, const Theme& theme, const Rect& area, double radius) {
  canvas.round_rect(area, radius, theme.well.faded(0.76));
  canvas.round_frame(area, radius, {1 / canvas.pixels_per_unit(), theme.text.faded(0.16)});
}

}  // namespace quarters::blocks
