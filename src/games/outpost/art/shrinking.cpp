#include "games/outpost/art/shrinking.hpp"

#include "games/outpost/art/guise.hpp"
#include "games/outpost/art/look.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/plane.hpp"

namespace quarters::outpost::art {
namespace {

// The colour is weighted by the cover.
struct Ink {
  Vec3 color;
  float cover = 0;

  void add(gfx::Color pixel, float weight) {
    const float share = weight * static_cast<float>(pixel.a) / 255;
    color += Vec3(pixel.r, pixel.g, pixel.b) * share;
    cover += share;
  }

  gfx::Color over(const Ink& under) const {
    const float rest = std::max(1 - cover, 0.0F);
    const float both = cover + under.cover * rest;
    if (both < 0.004F) return soot.faded(0);
    const Vec3 mixed = (color + under.color * rest) * (1 / both);
    return {gfx::Color::channel(mixed.x), gfx::Color::channel(mixed.y), gfx::Color::channel(mixed.z),
            gfx::Color::channel(255 * both)};
  }
};

// Each pixel is shared among those that it comes to lie on.
void pour(const gfx::Image& image, Vec2 corner, double ratio, Plane<Ink>& onto) {
  const auto side = static_cast<float>(ratio);
  for (int y = 0; y < image.height; ++y) {
    const auto top = static_cast<float>(corner.y + y * ratio);
    const int row = static_cast<int>(top);
    const float upper = std::min(side, static_cast<float>(row + 1) - top);
    for (int x = 0; x < image.width; ++x) {
      const gfx::Color pixel = image.at(x, y);
      if (pixel.a == 0) continue;
      const auto left = static_cast<float>(corner.x + x * ratio);
      const int column = static_cast<int>(left);
      const float first = std::min(side, static_cast<float>(column + 1) - left);
      onto.at(column, row).add(pixel, first * upper);
      onto.at(column + 1, row).add(pixel, (side - first) * upper);
      onto.at(column, row + 1).add(pixel, first * (side - upper));
      onto.at(column + 1, row + 1).add(pixel, (side - first) * (side - upper));
    }
  }
}

// `shade` gives the colour at an offset from the origin, in pixels, which is in the middle of a pixel.
template <class Shade>
Picture paint_smoothly(int reach, Shade shade) {
  Picture picture{{2 * reach + 1, 2 * reach + 1}, corner_of({reach, reach})};
  each_tile_in({0, 0, 2.0 * reach + 1, 2.0 * reach + 1}, [&](Cell pixel) {
    Ink ink;
    each_tile_in({-1, -1, 3, 3}, [&](Cell sample) {
      ink.add(shade(corner_of(pixel) - picture.origin + corner_of(sample) / 3), 1.0F / 9);
    });
    picture.image.at(pixel.x, pixel.y) = ink.over({});
  });
  return picture;
}

// Below 1 inside the shape: a chevron flies, a cross helps, a square is heavy, a wedge fights hand to hand
// and a disc shoots.
double out_of_pip(const Kind& unit, Vec2 point) {
  const Vec2 folded{std::abs(point.x), std::abs(point.y)};
  if (unit.flies) return std::max(0.8 * folded.x, 2 * std::abs(point.y - 0.7 * folded.x + 0.35));
  if (!unit.weapon) return std::max(std::max(folded.x, folded.y), 2.4 * std::min(folded.x, folded.y));
  if (is_bulky(unit) && (unit.weapon->range >= 2 || unit.radius > 0.5))
    return 1.1 * std::max(folded.x, 1.15 * folded.y);
  if (unit.weapon->range < 2) return std::max(1.3 * point.y, 1.6 * folded.x - 0.9 * point.y);
  return 1.1 * length(point);
}

}  // namespace

Picture shrunk(const Sprite& sprite, gfx::Color team, double ratio, double lift) {
  const Picture body = sprite.painted(team);
  const auto area_of = [ratio](const Picture& picture, double up) {
    return Rect{-picture.origin.x, -picture.origin.y - up, 1.0 * picture.image.width,
                1.0 * picture.image.height}
        .scaled(ratio);
  };
  const Rect both = area_of(body, lift).united(area_of(sprite.shadow, 0));
  const Cell first = cell_at(both.top_left()) - Cell{1, 1};
  const Cell size = cell_at(both.bottom_right()) + Cell{2, 2} - first;
  Plane<Ink> above(size.x, size.y);
  Plane<Ink> below(size.x, size.y);
  pour(body.image, area_of(body, lift).top_left() - corner_of(first), ratio, above);
  pour(sprite.shadow.image, area_of(sprite.shadow, 0).top_left() - corner_of(first), ratio, below);
  Picture picture{{size.x, size.y}, -corner_of(first)};
  for (std::size_t index = 0; index < above.samples.size(); ++index)
    picture.image.pixels[index] = above.samples[index].over(below.samples[index]);
  return picture;
}

Picture paint_pip(const Kind& unit, gfx::Color team, double scale) {
  const double radius = std::max(0.95, (unit.flies ? 0.4 + 0.45 * unit.radius : 1.15 * unit.radius) * scale);
  // Kinds of one shape differ in their shade: the sturdier, the darker.
  const double weight = saturate(std::log2((unit.hp + unit.shield) / 45) / 3);
  const gfx::Color color = unit.flies || !unit.weapon
                               ? gfx::lighter(team, 0.62)
                               : gfx::darker(gfx::lighter(team, 0.3 * (1 - weight)), 0.3 * weight);
  const Vec2 to_shadow = unit.flies ? Vec2{0.5, 0.9} * scale : Vec2{0.7, 0.7};
  return paint_smoothly(ceil_to_int(1.3 * radius + to_shadow.y) + 1, [&](Vec2 offset) {
    if (out_of_pip(unit, offset / radius) < 1)
      return gfx::lighter(color, saturate(-0.25 * (offset.x + offset.y) / radius));
    const bool is_shaded = out_of_pip(unit, (offset - to_shadow) / radius) < 1;
    return soot.faded(!is_shaded ? 0 : unit.flies ? 0.4 : 0.75);
  });
}

Picture paint_spot(double radius_in_pixels) {
  return paint_smoothly(ceil_to_int(radius_in_pixels) + 1, [&](Vec2 offset) {
    return gfx::white.faded(length({offset.x, offset.y / foreshortening}) < radius_in_pixels ? 1 : 0);
  });
}

}  // namespace quarters::outpost::art
