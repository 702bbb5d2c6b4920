#include "games/outpost/editor/icons.hpp"

#include "games/outpost/art/projection.hpp"
#include "games/outpost/art/terrain.hpp"

namespace quarters::outpost::editor {

void draw_icon(gfx::Canvas& canvas, Tool tool, gfx::Color color) {
  const gfx::Pen pen{1.8, color};
  if (tool == Tool::brush) {
    canvas.line({7, -7}, {0, 0}, {2.6, color});
    canvas.polygon(std::array<Vec2, 5>{{{-2, -1}, {1, 2}, {-1, 6}, {-8, 8}, {-6, 1}}}, color);
  } else if (tool == Tool::line) {
    canvas.line({-7, 6}, {7, -6}, {2.4, color});
  } else if (tool == Tool::rectangle) {
    canvas.round_rect({-8, -6, 16, 12}, 1.5, color);
  } else if (tool == Tool::fill) {
    canvas.loop(std::array<Vec2, 4>{{{-2, -7}, {5, 0}, {-2, 7}, {-9, 0}}}, pen);
    canvas.polygon(std::array<Vec2, 3>{{{5, 0}, {-2, 7}, {-9, 0}}}, color);
    canvas.circle({7.5, 5}, 2.2, color);
  } else if (tool == Tool::ramp) {
    for (int tread = 0; tread < 4; ++tread)
      canvas.rect({-10.0 + 5 * tread, 3.5 - 3.5 * tread, 5, 3.5 + 3.5 * tread}, color);
  } else if (tool == Tool::erase) {
    canvas.loop(std::array<Vec2, 5>{{{2, -8}, {9, -1}, {1, 7}, {-5, 7}, {-9, 3}}}, pen);
    canvas.polygon(std::array<Vec2, 4>{{{2, -8}, {9, -1}, {4, 4}, {-3, -3}}}, color);
  } else {
    for (const Vec2 corner : {Vec2{8, 7}, Vec2{-8, 7}, Vec2{8, -7}, Vec2{-8, -7}})
      canvas.polyline(std::array{Vec2{corner.x * 0.35, corner.y}, corner, Vec2{corner.x, corner.y * 0.35}},
                      pen);
  }
}

void draw_icon(gfx::Canvas& canvas, Symmetry symmetry, gfx::Color color) {
  canvas.round_frame({-10.5, -10.5, 21, 21}, 3, {1, color.faded(0.45)});
  for (const Reflection& reflect : reflections_of(symmetry, {}))
    canvas.polygon(std::array{reflect(Vec2{-1.2, -8.5}), reflect(Vec2{-1.2, -2}), reflect(Vec2{-8.5, -2})},
                   color);
}

void draw_swatch(gfx::Canvas& canvas, char letter, const Rect& area) {
  const Cell pixels = cell_at(area.size() * canvas.pixels_per_unit()) + Cell{1, 1};
  const auto paint = [&] {
    std::vector<std::string> rows(12, std::string(12, ground_letter));
    std::vector<std::string> heights(12, std::string(12, lowest_level));
    if (!is_level(letter)) {
      for (const int y : {4, 5, 6}) rows[y].replace(4, 4, 4, letter);
    } else if (letter != lowest_level) {
      std::fill_n(heights.begin(), 7, std::string(12, letter));
      std::fill_n(heights.begin() + 7, 5, std::string(12, static_cast<char>(letter - 1)));
      rows[6] = rows[7] = std::string(12, '@');
    }
    const double scale = pixels.x / (is_level(letter) ? 8.0 : 5.0);
    const Cell corner = cell_at(on_stage(Vec2{6, 5.7}) * scale - corner_of(pixels) / 2);
    return gfx::Picture{art::TerrainPainter(art::Tiles(rows, heights), scale).paint(corner, pixels)};
  };
  canvas.sprite(
      canvas.atlas().get(gfx::sprite_key("outpost.editor.swatch", letter, pixels.x, pixels.y), paint), area);
}

}  // namespace quarters::outpost::editor
