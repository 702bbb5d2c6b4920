#include "games/blocks/view/cells.hpp"

namespace quarters::blocks {
namespace {

gfx::Color shaded(gfx::Color color, double light) {
  return light > 0 ? gfx::lighter(color, light) : gfx::darker(color, -light);
}

gfx::Picture bake_cell(gfx::Color color, int size) {
  const double half = size / 2.0;
  const double edge = half - std::max(0.5, std::floor(size / 36.0));
  const double bevel = std::max(1.0, std::round(size * 0.13));
  const double corner = size * 0.1;

  gfx::Picture picture{gfx::Image(size, size)};
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const Vec2 at = centre_of({x, y}) - Vec2{half, half};
      const Vec2 out{std::abs(at.x), std::abs(at.y)};
      const double on_slope = saturate(std::max(out.x, out.y) - (edge - bevel) + 0.5);
      // Lit from the top left.
      const double slope =
          mix(at.x < 0 ? 0.22 : -0.24, at.y < 0 ? 0.52 : -0.42, saturate(out.y - out.x + 0.5));
      const double gloss = 0.09 * smoothstep(0.02, -0.02, (at.x * 0.6 + at.y) / size + 0.08);
      const double face = gloss - 0.2 * at.y / size;

      const double outside =
          length({std::max(out.x - edge + corner, 0.0), std::max(out.y - edge + corner, 0.0)}) - corner;
      picture.image.at(x, y) = shaded(color, mix(face, slope, on_slope)).faded(saturate(0.5 - outside));
    }
  }
  return picture;
}

}  // namespace

gfx::Color color_of(char letter) {
  constexpr std::array<std::uint32_t, 7> colors{0x25cdeb, 0x3f6cf5, 0xff8d24, 0xffd028,
                                                0x46d55a, 0xb253f2, 0xf5425c};
  const std::size_t index = kind_letters.find(letter);
  return gfx::rgb(index < colors.size() ? colors[index] : 0x747892);
}

void draw_cell(gfx::Canvas& canvas, const Rect& area, char letter, gfx::Color tint) {
  const int size = std::max(round_to_int(area.width * canvas.pixels_per_unit()), 2);
  const auto bake = [&] { return bake_cell(color_of(letter), size); };
  canvas.sprite(canvas.atlas().get(gfx::sprite_key("blocks cell", letter, size), bake), area.top_left(),
                tint);
}

void draw_piece_at(gfx::Canvas& canvas, Kind kind, Vec2 centre, double cell_size, gfx::Color tint) {
  cell_size = std::max(std::round(cell_size * canvas.pixels_per_unit()), 1.0) / canvas.pixels_per_unit();
  const Cells cells = Piece::appearing(kind).cells();
  Rect bounds = Rect::around(centre_of(cells[0]), {});
  for (const Cell cell : cells) bounds = bounds.including(centre_of(cell));
  const Vec2 origin = canvas.snapped(centre - bounds.centre() * cell_size);
  for (const Cell cell : cells)
    draw_cell(canvas, Rect::around(origin + centre_of(cell) * cell_size, {cell_size, cell_size}),
              letter_of(kind), tint);
}

}  // namespace quarters::blocks
