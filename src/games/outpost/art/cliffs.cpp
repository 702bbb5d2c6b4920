#include "games/outpost/art/cliffs.hpp"

namespace quarters::outpost::art {
namespace {

constexpr float tallest = 1.05F;
// Rock starts this far into its tiles from the north, or its height would hide the ground behind it.
constexpr float setback = 0.45F;
// Rows above the block: one for slopes, and one for an edge that straddles its top.
constexpr int rows_above = 2;

}  // namespace

Cliffs::Cliffs(const Tiles& tiles, const Grain& grain, Cell corner, Cell size, double scale)
    : grain_(grain),
      pixel_(static_cast<float>(1 / scale)),
      margin_(ceil_to_int(scale * tallest * -to_sun.x / to_sun.z) + 1),
      corner_(corner - Cell{margin_, rows_above}) {
  const Cell samples = size + Cell{margin_ + 1, rows_above + ceil_to_int(scale * tallest * (rise + 0.1)) + 2};
  const Depth depth(tiles, Tile::rock,
                    Rect::between({x_of(0), y_of(0) - setback}, {x_of(samples.x), y_of(samples.y)}));
  if (depth.absent()) return;
  depths_ = {samples.x, samples.y};
  heights_ = {samples.x, samples.y};
  raise(depth);
  cast_shadows();
}

void Cliffs::raise(const Depth& depth) {
  const Noise& crags = Noise::crags();
  for (int row = 0; row < heights_.height; ++row) {
    const float y = y_of(row);
    const Depth::Row here = depth.row(y);
    const Depth::Row behind = depth.row(y - setback);
    for (int column = 0; column < heights_.width; ++column) {
      const float x = x_of(column);
      const float smooth = std::min(here.at(x), behind.at(x));
      depths_.at(column, row) = smooth;
      if (smooth < -0.6F) continue;
      const float blocks = crags.at(x * 17 + y * 5, y * 17 - x * 5);
      const float chips = crags.at(x * 47 - y * 17, y * 47 + x * 17);
      const float sway = clouds_.at(x * 12, y * 12);
      const float inside = smooth + 0.37F - 0.46F * blocks - 0.13F * chips + 0.1F * sway;
      depths_.at(column, row) = mix(smooth, inside, ramp(-0.6F, -0.3F, smooth));
      if (inside <= 0) continue;

      // Scree, a wall, a ledge, a second wall, and a rolling top.
      const auto slope = [inside](float from, float to) {
        return std::clamp((inside - from) / (to - from), 0.0F, 1.0F);
      };
      const float ledge = 0.27F + 0.16F * sway + 0.1F * chips;
      heights_.at(column, row) = 0.1F * slope(0, 0.1F) + (0.42F + 0.15F * sway) * slope(0.08F, 0.19F) +
                                 (0.36F - 0.1F * sway) * slope(ledge, ledge + 0.1F) +
                                 slope(0.1F, 0.7F) * (0.12F - 0.1F * blocks - 0.02F * chips +
                                                      0.06F * ramp(0.02F, 0.1F, sway - 0.4F * blocks));
    }
  }
}

void Cliffs::cast_shadows() {
  constexpr float drift = to_sun.y / -to_sun.x * foreshortening;
  const float drop = pixel_ * to_sun.z / -to_sun.x;
  shadows_ = heights_;
  for (int row = shadows_.height - 2; row >= 0; --row) {
    for (int column = 1; column < shadows_.width; ++column) {
      const float sunward =
          shadows_.at(column - 1, row) * (1 - drift) + shadows_.at(column - 1, row + 1) * drift;
      shadows_.at(column, row) = std::max(heights_.at(column, row), sunward - drop);
    }
  }
}

float Cliffs::sun_at(int column, int row, float z) const {
  return ramp(0.12F, 0.01F, shadows_.at(column, row) - z);
}

Light Cliffs::light_on_ground(int column, int row) const {
  constexpr Light shade = daylight({0, 0, 1}, 0.1F, 1);
  const float foot = ramp(-0.6F, 0.05F, depths_.at(column, row));
  return mix(shade, {1, 1, 1}, sun_at(column, row, 0)) * (1 - 0.42F * foot * foot);
}

Light Cliffs::rock_at(int column, int row, int pixel) const {
  const float z = std::min(heights_.at(column, row), (row - rows_above - pixel) * (pixel_ / rise));
  const float x = x_of(column);
  const float y = y_of(row);
  const Vec3 normal = normalized(
      Vec3{heights_.at(column - 1, row) - heights_.at(column + 1, row),
           (heights_.at(column, row - 1) - heights_.at(column, row + 1)) * foreshortening, 2 * pixel_});
  const Grain::Speck speck = grain_.at(corner_.x + column, corner_.y + rows_above + pixel);
  const float level = ramp(0.6F, 0.9F, normal.z);
  Light albedo;
  if (level < 1) {
    const float strata = clouds_.at(x * 5 + y * 3, z * 130 + x * 4);
    albedo = mix(light_of(0x7c5450), light_of(0xb98466), ramp(-0.7F, 0.7F, strata + z - 0.5F)) * (1 - level);
  }
  if (level > 0) {
    const float lichen = ramp(0, 0.6F, clouds_.at(x * 9 + 77, y * 9) + 0.4F * speck.roughness);
    const float rim = ramp(0.62F, 0.3F, depths_.at(column, row)) * ramp(0.2F, 0.6F, z);
    albedo += mix(mix(light_of(0x6b5158), light_of(0x584a58), lichen), light_of(0xae8670), rim) * level;
  }
  const float sun = sun_at(column, row, heights_.at(column, row));
  return albedo * daylight(normal, sun, 0.75F + 0.3F * z) * (1 + 1.3F * speck.relief);
}

void Cliffs::paint(int column, std::span<const Light> ground, std::span<Light> pixels) const {
  column += margin_;
  std::fill(pixels.begin(), pixels.end(), Light{});
  const float lift = rise / pixel_;
  // Going from near to far, each sample shows in the stretch of the column that nothing has yet covered.
  auto covered_from = static_cast<float>(pixels.size());
  for (int row = heights_.height - 2; row > 0 && covered_from > 0; --row) {
    const float z = heights_.at(column, row);
    const float crest = std::max(row - rows_above - z * lift, 0.0F);
    while (crest < covered_from) {
      const int pixel = -whole_below(-covered_from) - 1;
      const float upto = std::max(crest, static_cast<float>(pixel));
      const Light light = z > 0 ? rock_at(column, row, pixel) : ground[pixel] * light_on_ground(column, row);
      pixels[pixel] += light * (covered_from - upto);
      covered_from = upto;
    }
  }
}

}  // namespace quarters::outpost::art
