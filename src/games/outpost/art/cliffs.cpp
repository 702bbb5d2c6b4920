#include "games/outpost/art/cliffs.hpp"

namespace quarters::outpost::art {
namespace {

// In tiles: rock on level ground, the lift of a cliff, and the drop from the highest ground to the lowest.
constexpr float tallest = 1.05F;
constexpr float tallest_cliff = 1.9F;
constexpr float deepest_drop = 3 * Relief::step;
// Rock starts this far into its tiles from the north, or its height would hide the ground behind it.
constexpr float setback = 0.45F;
// Rows above the block: one for slopes, and one for an edge that straddles its top.
constexpr int rows_above = 2;

}  // namespace

Cliffs::Cliffs(const Tiles& tiles, const Relief& relief, const Grain& grain, Cell corner, Cell size,
               double scale)
    : relief_(relief),
      grain_(grain),
      pixel_(static_cast<float>(1 / scale)),
      margin_(ceil_to_int(scale * (relief.is_level() ? tallest : deepest_drop) * -to_sun.x / to_sun.z) + 1),
      corner_(corner - Cell{margin_, rows_above}) {
  // Rock in front of the block may rise into it, and shadows fall a little to the north.
  const double front = relief.is_level() ? tallest * (rise + 0.1) : tallest_cliff * rise + 0.3 * deepest_drop;
  const Cell samples = size + Cell{margin_ + 1, rows_above + ceil_to_int(scale * front) + 2};
  const Depth& depth = depth_.emplace(
      tiles, Tile::rock, Rect::between({x_of(0), y_of(0) - setback}, {x_of(samples.x), y_of(samples.y)}));
  if (depth.absent()) return;
  depths_ = {samples.x, samples.y};
  lifts_ = {samples.x, samples.y};
  heights_ = {samples.x, samples.y};
  shadows_ = {samples.x, samples.y};
  rows_left_ = samples.y;
}

// From south to north, as the shadows drift.
bool Cliffs::raise_some() {
  constexpr int samples_at_once = 10'000;
  for (int samples = 0; rows_left_ > 0 && samples < samples_at_once; samples += heights_.width) {
    raise_row(--rows_left_);
    cast_shadows(rows_left_);
  }
  return rows_left_ == 0;
}

void Cliffs::raise_row(int row) {
  if (!depth_) return;
  const float y = y_of(row);
  const Depth::Row here = depth_->row(y);
  const Depth::Row behind = depth_->row(y - setback);
  for (int column = 0; column < heights_.width; ++column) {
    const float x = x_of(column);
    const Relief::Sample land = relief_.at(x, y);
    // A cliff hides nothing behind it, so it needs no setback.
    const float smooth = mix(std::min(here.at(x), behind.at(x)), here.at(x), 0.7F * land.cliff);
    depths_.at(column, row) = smooth;
    heights_.at(column, row) = land.ground * Relief::step;
    if (smooth >= -0.6F) raise(column, row, land);
  }
}

void Cliffs::raise(int column, int row, const Relief::Sample& land) {
  const float x = x_of(column);
  const float y = y_of(row);
  const float smooth = depths_.at(column, row);
  const float blocks = crags_.at(x * 17 + y * 5, y * 17 - x * 5);
  const float chips = crags_.at(x * 47 - y * 17, y * 47 + x * 17);
  const float sway = clouds_.at(x * 12, y * 12);
  const float inside = smooth + 0.37F - 0.46F * blocks - 0.13F * chips + 0.1F * sway;
  depths_.at(column, row) = mix(smooth, inside, ramp(-0.6F, -0.3F, smooth));
  if (inside <= 0) return;

  // Scree, a wall, a ledge, a second wall, and a rolling top. A cliff leans back, but for where it faces the
  // eye, so that it shows on every side.
  const float across = inside * (1 - 0.55F * land.cliff * ramp(1, 0.6F, land.front));
  const auto slope = [across](float from, float to) {
    return std::clamp((across - from) / (to - from), 0.0F, 1.0F);
  };
  const float ledge = 0.27F + 0.16F * sway + 0.1F * chips;
  const float crag = 0.1F * slope(0, 0.1F) + (0.42F + 0.15F * sway) * slope(0.08F, 0.19F) +
                     (0.36F - 0.1F * sway) * slope(ledge, ledge + 0.1F) +
                     slope(0.1F, 0.7F) * (0.12F - 0.1F * blocks - 0.02F * chips +
                                          0.06F * ramp(0.02F, 0.1F, sway - 0.4F * blocks));
  // On its upper side a cliff is only a kerb of stones.
  const float tier = whole_below(land.summit);
  const float summit = tier + ramp(0.42F, 0.58F, land.summit - tier + 0.5F * (0.45F - blocks));
  const float drop = std::max(summit - land.ground, 0.0F);
  const float kerb = ramp(0, 0.12F, inside) * 0.2F * ramp(0.55F, 0.1F, 0.6F * blocks + 0.5F * chips) *
                         ramp(0.5F, 0.15F, drop) +
                     0.001F;
  const float shown = std::min(drop, 0.75F + 0.25F * drop) * (0.25F + 1.1F * land.front);
  lifts_.at(column, row) = mix(crag, crag * shown + kerb, land.cliff);
  heights_.at(column, row) += mix(crag, crag * drop * (Relief::step / top) + kerb, land.cliff);
}

void Cliffs::cast_shadows(int row) {
  constexpr float drift = to_sun.y / -to_sun.x * foreshortening;
  const float drop = pixel_ * to_sun.z / -to_sun.x;
  std::copy_n(&heights_.at(0, row), heights_.width, &shadows_.at(0, row));
  if (row + 1 == shadows_.height) return;
  for (int column = 1; column < shadows_.width; ++column) {
    const float sunward =
        shadows_.at(column - 1, row) * (1 - drift) + shadows_.at(column - 1, row + 1) * drift;
    shadows_.at(column, row) = std::max(heights_.at(column, row), sunward - drop);
  }
}

float Cliffs::sun_at(int column, int row) const {
  return ramp(0.12F, 0.01F, shadows_.at(column, row) - heights_.at(column, row));
}

Light Cliffs::light_on_ground(int column, int row) const {
  constexpr Light shade = daylight({0, 0, 1}, 0.1F, 1);
  const float foot = ramp(-0.6F, 0.05F, depths_.at(column, row));
  const Light light = mix(shade, {1, 1, 1}, sun_at(column, row));
  if (foot == 0) return light;
  const Relief::Sample land = relief_.at(x_of(column), y_of(row));
  return light * (1 - 0.42F * foot * foot * std::clamp(land.summit - land.ground, 0.15F, 1.2F));
}

Light Cliffs::rock_at(int column, int row, int pixel, Light ground) const {
  const float x = x_of(column);
  const float y = y_of(row);
  const Relief::Sample land = relief_.at(x, y);
  const float lift = lifts_.at(column, row);
  const float share = std::min(1.0F, (row - rows_above - pixel) * (pixel_ / rise) / lift);
  // The height of what shows, from the foot of the rock.
  const float foot = land.ground * Relief::step;
  const float z = share * (heights_.at(column, row) - foot);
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
    const Light bare = mix(mix(light_of(0x6b5158), light_of(0x584a58), lichen), light_of(0xae8670), rim);
    // A cliff's ledges are darker the lower they lie, and the upper ground runs out over its brink.
    const float below = land.summit - heights_.at(column, row) / Relief::step;
    const Light ledge = mix(light_of(0xb08a6c), light_of(0x6a4a4c), ramp(-0.1F, 0.5F, below));
    const float covered = ramp(0.22F, 0.05F, land.summit - land.ground) * ramp(-0.1F, -0.03F, below) *
                          ramp(0.9F, 0.5F, depths_.at(column, row));
    const Light brink = mix(ledge * (1 - 0.3F * lichen), ground * 0.85F, 0.85F * covered);
    albedo += mix(bare, brink, land.cliff * ramp(1.45F, 1.0F, depths_.at(column, row))) * level;
  }
  albedo = albedo *
           (1 - 0.35F * land.cliff * ramp(0.7F, 0, land.front) * ramp(0, 0.4F, land.summit - land.ground));
  return albedo * daylight(normal, sun_at(column, row), 0.75F + 0.3F * std::min(z, tallest)) *
         (1 + 1.3F * speck.relief);
}

void Cliffs::paint(int column, std::span<const Light> ground, std::span<Light> pixels) const {
  column += margin_;
  std::fill(pixels.begin(), pixels.end(), Light{});
  const float lift = rise / pixel_;
  // Going from near to far, each sample shows in the stretch of the column that nothing has yet covered.
  auto covered_from = static_cast<float>(pixels.size());
  for (int row = heights_.height - 2; row > 0 && covered_from > 0; --row) {
    const float z = lifts_.at(column, row);
    const float crest = std::max(row - rows_above - z * lift, 0.0F);
    while (crest < covered_from) {
      const int pixel = -whole_below(-covered_from) - 1;
      const float upto = std::max(crest, static_cast<float>(pixel));
      const Light light =
          z > 0 ? rock_at(column, row, pixel, ground[pixel]) : ground[pixel] * light_on_ground(column, row);
      pixels[pixel] += light * (covered_from - upto);
      covered_from = upto;
    }
  }
}

}  // namespace quarters::outpost::art
