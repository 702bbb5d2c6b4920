#include "games/outpost/art/ground.hpp"

namespace quarters::outpost::art {

float Ground::fertility(float x, float y) {
  return ramp(0.1F, 0.7F, Noise::clouds().at(x * 3.1F + y * 0.9F + 170, y * 3.1F - x * 0.9F + 60));
}

Rect ground_under(Cell corner, Cell size, double scale) {
  const double down = scale * foreshortening;
  return {corner.x / scale, corner.y / down, size.x / scale, size.y / down};
}

Grain::Grain(double scale) {
  const int size = scale < 16 ? 64 : scale < 80 ? 256 : 512;
  const float step = static_cast<float>(Noise::period) / size;
  const Noise& clouds = Noise::clouds();
  specks_ = {size, size};
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const float u = x * step;
      const float v = y * step;
      const float roughness = clouds.at(u, v);
      const float grit = clouds.at(v * 4 + u, u * 3 - v * 2);
      const float slope = clouds.at(u + 1.2F, v - 0.8F) - roughness;
      const float gravel =
          ramp(0.55F, 0.8F, clouds.at(v * 4 + u + 4, u * 3 - v * 2 + 5)) - 1.4F * ramp(0.55F, 0.8F, grit);
      specks_.at(x, y) = {roughness, 0.03F * roughness + 0.5F * slope + 0.05F * grit + 0.16F * gravel};
    }
  }
}

Ground::Ground(const Tiles& tiles, const Relief& relief, const Grain& grain, Cell corner, Cell size,
               double scale)
    : grain_(grain),
      pixel_(static_cast<float>(1 / scale)),
      samples_a_tile_(std::min(6, ceil_to_int(scale / 2))),
      corner_(corner),
      area_(ground_under(corner, size, scale)),
      water_(tiles, Tile::water, area_),
      first_sample_(cell_at(area_.top_left() * samples_a_tile_) - Cell{1, 1}) {
  const Depth trees(tiles, Tile::trees, area_.grown(0.5));
  const Cell samples = cell_at(area_.bottom_right() * samples_a_tile_) + Cell{3, 3} - first_sample_;
  soil_ = {samples.x, samples.y};
  for (int row = 0; row < samples.y; ++row) {
    for (int column = 0; column < samples.x; ++column) {
      const float x = static_cast<float>(first_sample_.x + column) / samples_a_tile_;
      const float y = static_cast<float>(first_sample_.y + row) / samples_a_tile_;
      soil_.at(column, row) = soil_of(relief, x, y, trees.at(x, y));
    }
  }
}

Ground::Soil Ground::soil_of(const Relief& relief, float x, float y, float woods) const {
  const float patches = clouds_.at(x * 11 - y * 4, y * 13 + x * 4);
  const float region = clouds_.at(x * 2.1F + y * 0.7F + 31, y * 2.3F - x * 0.6F + 90) + 0.22F * patches;
  const float sand = ramp(0.05F, 0.45F, region);
  const float clay = ramp(-0.12F, -0.5F, region);
  const float under_trees = 0.9F * ramp(-0.9F, 0.2F, woods + 0.45F * patches);
  const float moss = std::max(0.3F * fertility(x, y) * ramp(-0.1F, 0.5F, patches) * (1 - sand), under_trees);

  Soil soil;
  soil.colour = mix(light_of(0xb08664), light_of(0xc7a274), sand);
  soil.colour = mix(soil.colour, light_of(0xa07056), clay);
  soil.texture = {ramp(-0.3F, -0.6F, region) * (1 - moss), sand * ramp(-0.4F, 0.3F, patches),
                  x * 1.5F + y * 2.9F + 1.7F * clouds_.at(x * 8, y * 8 + 20)};
  raise(soil, relief, x, y, patches);
  soil.colour = mix(soil.colour, light_of(0x3a5049), mix(moss, under_trees, std::min(soil.lie.x, 1.0F)));
  const float slope = clouds_.at(x * 6 + 1.5F, y * 7 + 99.4F) - clouds_.at(x * 6 - 1.5F, y * 7 + 100.6F);
  soil.colour = soil.colour * (1 + 0.07F * patches + 0.3F * slope);
  return soil;
}

void Ground::raise(Soil& soil, const Relief& relief, float x, float y, float patches) const {
  const float level = relief.at(x, y).ground;
  if (level < 0.001F) return;
  const float region = clouds_.at(x * 2.7F - y * 0.8F + 140, y * 2.9F + x * 0.7F + 11) + 0.3F * patches;
  const float bare = ramp(0.35F, 0.75F, clouds_.at(x * 5 + y * 2 + 60, y * 6 - x * 2) + 0.45F * patches);
  Light grass = mix(light_of(0x7d8f5a), light_of(0xa5a062), ramp(-0.4F, 0.5F, region));
  grass = mix(grass, light_of(0xb9a674), 0.75F * bare);
  Light chalk = mix(light_of(0x9a9aa6), light_of(0xbdb5aa), ramp(-0.5F, 0.4F, region));
  chalk = mix(chalk, light_of(0x8f9c8c), 0.7F * bare);

  const float grassy = ramp(0.45F, 0.95F, level + 0.25F * patches * ramp(1, 0.7F, level));
  const float chalky = ramp(1.4F, 1.9F, level + 0.25F * patches * ramp(2, 1.7F, level));
  soil.colour = mix(mix(soil.colour, grass, grassy), chalk, chalky);
  soil.texture.x = mix(soil.texture.x * (1 - grassy),
                       ramp(0.6F, -0.1F, region) * (1 - bare) * ramp(0.16F, 0.03F, pixel_), chalky);
  soil.texture.y *= 1 - ramp(0, 0.3F, level);

  // A ramp is a worn track, lit as the slope that it is.
  constexpr float apart = 0.25F;
  const Vec3 downhill = Vec3{relief.at(x - apart, y).ground - relief.at(x + apart, y).ground,
                             relief.at(x, y - apart).ground - relief.at(x, y + apart).ground, 0} *
                        (Relief::step / (2 * apart));
  const float steep = ramp(0.04F, 0.24F, length(downhill));
  const Light lit = daylight(normalized(downhill + Vec3{0, 0, 1}), 1, 1);
  const Light track = mix(light_of(0x9c7254), light_of(0xd0b888), ramp(-0.2F, 1.3F, level));
  soil.colour = mix(soil.colour, track, 0.65F * steep) * (lit.y / daylight({0, 0, 1}, 1, 1).y);
  soil.texture.x *= 1 - steep;
  soil.lie = {level, steep, grassy * (1 - chalky) * (1 - bare) * (1 - steep)};
}

void Ground::paint(int column, std::span<Light> pixels) const {
  const float x = (corner_.x + column + 0.5F) * pixel_;
  const int west = whole_below(x * samples_a_tile_);
  const float eastward = x * samples_a_tile_ - west;
  const auto soil_at = [&](int row) {
    const Soil* pair = &soil_.at(west - first_sample_.x, row - first_sample_.y);
    return Soil{mix(pair[0].colour, pair[1].colour, eastward),
                mix(pair[0].texture, pair[1].texture, eastward), mix(pair[0].lie, pair[1].lie, eastward)};
  };

  int loaded = first_sample_.y - 1;
  Soil north;
  Soil south;
  int row = corner_.y;
  const float down = pixel_ / foreshortening;
  for (Light& pixel : pixels) {
    const float y = (row + 0.5F) * down;
    const int sample = whole_below(y * samples_a_tile_);
    if (sample != loaded) {
      north = soil_at(sample);
      south = soil_at(sample + 1);
      loaded = sample;
    }
    const float southward = y * samples_a_tile_ - sample;
    const Grain::Speck speck = grain_.at(corner_.x + column, row++);
    pixel = mix(north.colour, south.colour, southward) *
            tone_of(mix(north.texture, south.texture, southward), speck, x, y);
    if (north.lie.x + south.lie.x > 0)
      pixel = pixel * tone_of_height(mix(north.lie, south.lie, southward), speck, x, y);
    if (!water_.absent()) pixel = with_water(pixel, x, y, speck.roughness);
  }
}

float Ground::tone_of_height(Vec3 lie, Grain::Speck speck, float x, float y) const {
  float tone = 1;
  if (lie.y > 0.01F) {
    // Treads run along the slope, each dark under the lip of the next.
    const float phase = lie.x * 6 + 0.5F + 0.07F * speck.roughness;
    const float along = phase - whole_below(phase);
    tone += lie.y * (0.3F * ramp(0.4F, 0, along) - 0.62F * ramp(0.55F, 0.92F, along)) *
            ramp(1, 0.94F, along) * ramp(0, 0.04F, along);
  }
  if (lie.z > 0.01F && pixel_ < 0.1F) {
    const float blades =
        clouds_.at(x * 330 + y * 40, y * 120 + x * 71) + 0.7F * clouds_.at(x * 53 - y * 31, y * 67 + x * 23);
    tone += 0.2F * lie.z * blades;
  }
  return tone;
}

float Ground::tone_of(Vec3 texture, Grain::Speck speck, float x, float y) const {
  const float roughness = speck.roughness;
  float tone = 1 + speck.relief * (1 - 0.5F * texture.y);
  if (texture.y > 0.01F) {
    const float phase = texture.z + 0.15F * roughness;
    const float along = phase - whole_below(phase);
    tone += 0.15F * texture.y * (ramp(0, 0.75F, along) - ramp(0.75F, 1, along) - 0.5F);
  }
  if (texture.x > 0.01F) {
    const float away =
        distance_to_crack(x * 1.9F + y * 0.6F + 0.16F * roughness, y * 2.1F - x * 0.6F + 0.3F * speck.relief);
    const float strength = texture.x * ramp(-0.7F, 0.2F, roughness);
    tone *= 1 + strength * (0.1F * ramp(0.14F, 0.04F, away) - 0.5F * ramp(0.015F + 2 * pixel_, 0.005F, away));
  }
  return tone;
}

Light Ground::with_water(Light land, float x, float y, float roughness) const {
  const float smooth = water_.at(x, y);
  if (smooth < -0.9F) return land;
  const float depth = smooth + 0.3F * clouds_.at(x * 13, y * 13 + 50) + 0.03F * roughness;
  const Light shore =
      mix(land, light_of(0xd6c09a) * (1 + 0.15F * roughness), 0.6F * ramp(-0.65F, -0.25F, depth)) *
      (1 - 0.5F * ramp(-0.2F, -0.02F, depth));
  if (depth < -pixel_) return shore;

  Light water = mix(light_of(0x58b0a4), light_of(0x22808e), ramp(0, 0.55F, depth));
  water = mix(water, light_of(0x174a6e), ramp(0.35F, 1.5F, depth));
  const float swell = clouds_.at(x * 20 + 7, y * 52);
  water = water * (1 + 0.12F * swell + 0.3F * ramp(0.09F, 0, std::abs(swell - 0.15F)));
  const float foam = ramp(0.07F, 0.02F, depth) +
                     0.5F * ramp(0.035F, 0, std::abs(depth - 0.17F)) * ramp(-0.2F, 0.4F, roughness);
  return mix(shore, mix(water, light_of(0xd8f2e6), 0.6F * foam), ramp(-pixel_, pixel_, depth));
}

}  // namespace quarters::outpost::art
