#include "games/outpost/stage/marks.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/projection.hpp"

namespace quarters::outpost {
namespace {

// `shade` gives the colour at an offset from the middle, in pixels.
template <class Shade>
gfx::Picture paint_mark(double reach, Shade shade) {
  const int half = ceil_to_int(reach) + 1;
  gfx::Picture picture{{2 * half, 2 * half}, corner_of({half, half})};
  for (int y = 0; y < 2 * half; ++y) {
    for (int x = 0; x < 2 * half; ++x) picture.image.at(x, y) = shade(centre_of({x - half, y - half}));
  }
  return picture;
}

// White in a black border.
const gfx::Sprite& badge_sprite(gfx::Canvas& canvas, Badge badge, double radius) {
  const int quarter_pixels = round_to_int(4 * std::max(2.6, radius * canvas.pixels_per_unit()));
  const double pixels = quarter_pixels / 4.0;
  return canvas.atlas().get(gfx::sprite_key("outpost.badge", badge, quarter_pixels), [&] {
    return paint_mark(pixels * 1.4, [&](Vec2 offset) {
      const double out =
          badge == Badge::diamond ? std::abs(offset.x) + std::abs(offset.y) : 1.3 * length(offset);
      const auto within = [out](double edge) { return saturate((edge - out) * 0.7 + 0.5); };
      return gfx::mix(soot, gfx::white, within(pixels)).faded(within(pixels * 1.4 + 0.3));
    });
  });
}

}  // namespace

Badges::Badges(gfx::Canvas& canvas, double radius)
    : canvas_(canvas),
      radius_(radius),
      diamond_(badge_sprite(canvas, Badge::diamond, radius)),
      disc_(badge_sprite(canvas, Badge::disc, radius)) {}

void draw_halo(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color, bool broken) {
  const int pixels = round_to_int(radius * canvas.pixels_per_unit());
  const auto shade = [&](Vec2 offset) {
    const Vec2 flat = off_stage(offset);
    const double beyond = length(flat) - pixels;
    const double line = saturate(0.05 * pixels + 0.75 - std::abs(beyond));
    const double unbroken =
        broken ? saturate(std::min(std::abs(flat.x), std::abs(flat.y)) - 0.22 * pixels) : 1;
    return gfx::white.faded(std::max(line * unbroken, 0.2 * saturate(-beyond)));
  };
  canvas.sprite(canvas.atlas().get(gfx::sprite_key("outpost.halo", pixels, broken),
                                   [&] { return paint_mark(1.05 * pixels + 1, shade); }),
                centre, color);
}

void draw_diamond(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color) {
  canvas.sprite(badge_sprite(canvas, Badge::diamond, radius), centre, color);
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
