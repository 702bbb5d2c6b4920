#include "games/blocks/art/cells.hpp"

#include "games/blocks/sim/well.hpp"

namespace quarters::blocks {
namespace {

gfx::Color shaded(gfx::Color color, double light) {
  return light > 0 ? gfx::lighter(color, light) : gfx::darker(color, -light);
}

// Distances are negative inside the shape.
double distance_to_box(Vec2 at, Vec2 half, double corner = 0) {
  const Vec2 out{std::abs(at.x) - half.x + corner, std::abs(at.y) - half.y + corner};
  return length({std::max(out.x, 0.0), std::max(out.y, 0.0)}) + std::min(std::max(out.x, out.y), 0.0) -
         corner;
}

double distance_to_plus(Vec2 at) {
  return std::min(distance_to_box(at, {0.5, 0.13}), distance_to_box(at, {0.13, 0.5}));
}

// The cell reaches from -1 to 1.
double distance_to_pattern(Pattern pattern, Vec2 at) {
  constexpr double diagonal = 0.7071;
  constexpr Vec2 quarter{0.24, 0.24};
  switch (pattern) {
    case Pattern::none: break;
    case Pattern::dot: return length(at) - 0.3;
    case Pattern::ring: return std::abs(length(at) - 0.38) - 0.11;
    case Pattern::cross: return distance_to_plus(rotated(at, {diagonal, diagonal}));
    case Pattern::plus: return distance_to_plus(at);
    case Pattern::stripes: return distance_to_box({at.x, std::abs(at.y) - 0.26}, {0.5, 0.11});
    case Pattern::diamond: return (std::abs(at.x) + std::abs(at.y) - 0.54) * diagonal;
    case Pattern::triangle: return std::max(at.y - 0.38, std::abs(at.x) * 0.866 - at.y * 0.5 - 0.24);
    case Pattern::checks:
      return std::min(distance_to_box(at - quarter, quarter), distance_to_box(at + quarter, quarter));
  }
  return 2;
}

// Lit from the top left.
double bevel_light(Vec2 at, double edge, int size) {
  const Vec2 out{std::abs(at.x), std::abs(at.y)};
  const double bevel = std::max(1.0, std::round(size * 0.13));
  const double slope = mix(at.x < 0 ? 0.22 : -0.24, at.y < 0 ? 0.52 : -0.42, saturate(out.y - out.x + 0.5));
  const double gloss = 0.09 * smoothstep(0.02, -0.02, (at.x * 0.6 + at.y) / size + 0.08);
  return mix(gloss - 0.2 * at.y / size, slope, saturate(std::max(out.x, out.y) - (edge - bevel) + 0.5));
}

gfx::Picture bake_cell(const CellLook& look, CellStyle style, int size) {
  const double half = size / 2.0;
  const double edge = half - std::max(0.5, std::floor(size / 26.0));
  const double corner = size * (style == CellStyle::flat ? 0.17 : 0.1);
  const bool is_dark = look.color.r + 2 * look.color.g + look.color.b < 320;
  const gfx::Color ink = style == CellStyle::outline ? look.color : shaded(look.color, is_dark ? 0.7 : -0.72);

  gfx::Picture picture{gfx::Image(size, size)};
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const Vec2 at = centre_of({x, y}) - Vec2{half, half};
      const double outside = distance_to_box(at, {edge, edge}, corner);
      gfx::Color color = look.color;
      if (style == CellStyle::bevel) color = shaded(color, bevel_light(at, edge, size));
      if (style == CellStyle::flat) color = shaded(color, 0.04 - 0.16 * at.y / size);
      if (style == CellStyle::outline)
        color = color.faded(mix(0.3, 1, saturate(outside + std::max(1.0, std::round(size * 0.09)) + 0.5)));
      color = gfx::mix(color, ink, saturate(0.5 - half * distance_to_pattern(look.pattern, at / half)));
      picture.image.at(x, y) = color.faded(saturate(0.5 - outside));
    }
  }
  return picture;
}

}  // namespace

double whole_cell_size(const gfx::Canvas& canvas, double size) {
  return std::max(std::floor(size * canvas.pixels_per_unit() + 1e-6), 1.0) / canvas.pixels_per_unit();
}

void draw_cell(gfx::Canvas& canvas, const Theme& theme, const Rect& area, char letter, gfx::Color tint) {
  const int size = std::max(round_to_int(area.width * canvas.pixels_per_unit()), 2);
  const CellLook& look = theme.cell(letter);
  const std::uint64_t key = gfx::sprite_key("blocks cell", look.color.r, look.color.g, look.color.b,
                                            look.color.a, look.pattern, theme.style, size);
  canvas.sprite(canvas.atlas().get(key, [&] { return bake_cell(look, theme.style, size); }), area.top_left(),
                tint);
}

void draw_piece_at(gfx::Canvas& canvas, const Theme& theme, Kind kind, Vec2 centre, double cell_size,
                   bool spent) {
  cell_size = whole_cell_size(canvas, cell_size);
  const Cells cells = Piece::appearing(kind).cells();
  Rect bounds = square_of(cells[0]);
  for (const Cell cell : cells) bounds = bounds.united(square_of(cell));
  const Vec2 origin = canvas.snapped(centre - bounds.centre() * cell_size);
  for (const Cell cell : cells) {
    draw_cell(canvas, theme, square_of(cell).scaled(cell_size).moved(origin),
              spent ? Well::garbage : letter_of(kind), gfx::white.faded(spent ? 0.6 : 1));
  }
}

void draw_rows_in(gfx::Canvas& canvas, const Theme& theme, std::span<const std::string> rows,
                  const Rect& area) {
  if (rows.empty()) return;
  const Cell count{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
  const double size = whole_cell_size(canvas, std::min(area.width / count.x, area.height / count.y));
  const Vec2 origin = canvas.snapped(area.centre() - corner_of(count) * (size / 2));
  for (int y = 0; y < count.y; ++y) {
    for (int x = 0; x < count.x; ++x) {
      const char letter = rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
      if (letter != Well::empty)
        draw_cell(canvas, theme, square_of({x, y}).scaled(size).moved(origin), letter);
    }
  }
}

}  // namespace quarters::blocks
