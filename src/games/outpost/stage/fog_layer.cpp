#include "games/outpost/stage/fog_layer.hpp"

#include <utility>

#include "games/outpost/art/projection.hpp"

namespace quarters::outpost::staging {
namespace {

constexpr gfx::Color fog_color = gfx::rgb(0x0e0e1c);
constexpr float over_the_explored = 0.52F;

// The thickness at the corner after tile (x + 1, y + 1), from the 4 x 4 tiles round it.
art::Plane<gfx::Color> corners_between(const art::Plane<float>& tiles) {
  const auto smooth = [](const float* first, std::ptrdiff_t step) {
    return (first[0] + 3 * (first[step] + first[2 * step]) + first[3 * step]) / 8;
  };
  art::Plane<float> rows(tiles.width - 3, tiles.height);
  for (int y = 0; y < rows.height; ++y) {
    for (int x = 0; x < rows.width; ++x) rows.at(x, y) = smooth(&tiles.at(x, y), 1);
  }
  art::Plane<gfx::Color> corners(rows.width, rows.height - 3);
  for (int y = 0; y < corners.height; ++y) {
    for (int x = 0; x < corners.width; ++x)
      corners.at(x, y) = fog_color.faded(smooth(&rows.at(x, y), rows.width));
  }
  return corners;
}

void draw_patch(gfx::Canvas& canvas, const Rect& area, std::array<gfx::Color, 4> colors) {
  std::array<Vec2, 4> corners{
      area.top_left(), {area.right(), area.y}, area.bottom_right(), {area.x, area.bottom()}};
  // Split along the fog's edge and not across it, or the edge would be a saw.
  if (std::abs(colors[0].a - colors[2].a) > std::abs(colors[1].a - colors[3].a)) {
    std::rotate(corners.begin(), corners.begin() + 1, corners.end());
    std::rotate(colors.begin(), colors.begin() + 1, colors.end());
  }
  canvas.quad(corners, colors);
}

}  // namespace

void FogLayer::follow(const Rect& sight, const Knowledge& known, Cell map_size) {
  const Cell first = cell_at(sight.top_left()) - Cell{2, 2};
  const Cell size = cell_at(sight.bottom_right()) + Cell{3, 3} - first;
  const auto kept = static_cast<float>(std::exp(-9 * std::exchange(elapsed_, 0)));
  art::Plane<float> tiles(size.x, size.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const Cell tile{std::clamp((first.x + x) * stride_ + stride_ / 2, 0, map_size.x - 1),
                      std::clamp((first.y + y) * stride_ + stride_ / 2, 0, map_size.y - 1)};
      const float wanted = known.is_visible(tile) ? 0 : known.is_explored(tile) ? over_the_explored : 1;
      const Cell old = first + Cell{x, y} - first_;
      const bool was_shown = old.x >= 0 && old.y >= 0 && old.x < tiles_.width && old.y < tiles_.height;
      const float lag = was_shown ? (tiles_.at(old.x, old.y) - wanted) * kept : 0;
      tiles.at(x, y) = std::abs(lag) < 0.004F ? wanted : wanted + lag;
    }
  }
  tiles_ = std::move(tiles);
  first_ = first;
}

void FogLayer::draw(gfx::Canvas& canvas, const Knowledge& known, Cell map_size) {
  if (!known.has_fog()) return;
  constexpr double most_samples = 16'000;
  const Rect sight = off_stage(canvas.visible());
  const int stride = std::max(1, ceil_to_int(std::sqrt(sight.width * sight.height / most_samples)));
  if (std::exchange(stride_, stride) != stride) forget();
  follow(sight.scaled(1.0 / stride), known, map_size);
  const art::Plane<gfx::Color> corners = corners_between(tiles_);
  const Cell origin = first_ + Cell{2, 2};
  for (int y = 0; y + 1 < corners.height; ++y) {
    const auto is_level = [&](int x) {
      return corners.at(x, y) == corners.at(x + 1, y) && corners.at(x, y + 1) == corners.at(x + 1, y + 1);
    };
    for (int x = 0, end = 0; x + 1 < corners.width; x = end) {
      for (end = x + 1; is_level(x) && end + 1 < corners.width && is_level(end);) ++end;
      const std::array colors{corners.at(x, y), corners.at(end, y), corners.at(end, y + 1),
                              corners.at(x, y + 1)};
      if (colors[0].a + colors[1].a + colors[2].a + colors[3].a == 0) continue;
      draw_patch(canvas,
                 on_stage(Rect::between(corner_of(origin + Cell{x, y}), corner_of(origin + Cell{end, y + 1})))
                     .scaled(stride),
                 colors);
    }
  }
}

}  // namespace quarters::outpost::staging
