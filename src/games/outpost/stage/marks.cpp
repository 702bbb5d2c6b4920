#include "games/outpost/stage/marks.hpp"

#include "games/outpost/art/palette.hpp"

namespace quarters::outpost {
namespace {

// White in a black border. `radius` is in pixels.
gfx::Picture paint_diamond(double radius) {
  const int half = ceil_to_int(radius * 1.4) + 1;
  gfx::Picture picture{{2 * half, 2 * half}, corner_of({half, half})};
  for (int y = 0; y < 2 * half; ++y) {
    for (int x = 0; x < 2 * half; ++x) {
      const double out = std::abs(x + 0.5 - half) + std::abs(y + 0.5 - half);
      const auto within = [out](double edge) { return saturate((edge - out) * 0.7 + 0.5); };
      picture.image.at(x, y) = gfx::mix(soot, gfx::white, within(radius)).faded(within(radius * 1.4 + 0.3));
    }
  }
  return picture;
}

}  // namespace

void draw_diamond(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color) {
  const int quarters = round_to_int(4 * radius * canvas.pixels_per_unit());
  canvas.sprite(canvas.atlas().get(gfx::sprite_key("outpost.diamond", quarters),
                                   [&] { return paint_diamond(quarters / 4.0); }),
                centre, color);
}

void draw_meter(gfx::Canvas& canvas, const Rect& area, double share, gfx::Color color) {
  const double pixel = 1 / canvas.pixels_per_unit();
  const Vec2 corner = canvas.snapped(area.top_left());
  const auto whole = [pixel](double size) { return std::ceil(size / pixel) * pixel; };
  const Rect inner{corner.x, corner.y, whole(area.width), whole(area.height)};
  canvas.rect(inner.grown(pixel), gfx::rgb(0x201c28).faded(0.88));
  canvas.rect({inner.x, inner.y, whole(area.width * saturate(share)), inner.height},
              {gfx::lighter(color, 0.25), gfx::darker(color, 0.15)});
}

}  // namespace quarters::outpost
