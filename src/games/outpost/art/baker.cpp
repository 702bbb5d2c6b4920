#include "games/outpost/art/baker.hpp"

#include "games/outpost/art/noise.hpp"
#include "games/outpost/art/raster.hpp"

namespace quarters::outpost::art {
namespace {

// Large pictures have small pixels, whose edges need less smoothing.
int samples_for(const Model& model, double scale) {
  return scale > 80 || model.triangles().size() > 4000 ? 2 : 3;
}

// The light that a full byte of the mask stands for.
constexpr float brightest_team = 2;
constexpr Light outline_light = light_of(0x1a1422);

// 1 on lines `spacing` apart and 0 between them, with edges a pixel soft.
float lines(float place, float spacing, float width, float pixel) {
  const float phase = place / spacing;
  const float away = std::abs(phase - whole_below(phase) - 0.5F) * spacing;
  return std::clamp((width / 2 - away) / pixel + 0.5F, 0.0F, std::min(1.0F, width / pixel));
}

// How much of its paint a surface shows at a point.
float pattern_tone(Pattern pattern, Vec3 point, Vec3 normal, float pixel) {
  const bool level = std::abs(normal.z) > 0.6F;
  const float u = point.x;
  const float v = level ? point.y : point.z;
  const auto grid = [&](float spacing, float width) {
    return std::max(lines(u, spacing, width, pixel), lines(v, spacing, width, pixel));
  };
  const auto blotches = [&](float size) {
    return Noise::clouds().at(point.x * size + 40, (point.y - point.z) * size);
  };
  switch (pattern) {
    case Pattern::plain: return 1 + 0.1F * blotches(45);
    case Pattern::plates: {
      const float plate = chance(whole_below(u / 0.44F + 0.5F), whole_below(v / 0.44F + 0.5F), 0);
      return (0.9F + 0.16F * plate + 0.14F * blotches(45)) * (1 - 0.45F * grid(0.44F, 0.016F));
    }
    case Pattern::ribs: return (1 + 0.12F * blotches(45)) * (1 - 0.42F * lines(u, 0.11F, 0.035F, pixel));
    case Pattern::grating: return 0.6F + 1.1F * grid(0.13F, 0.025F);
    case Pattern::hazard: return 1 - 0.95F * lines(u + v, 0.22F, 0.11F, pixel);
    case Pattern::mottled: return 1 + 0.4F * blotches(130);
  }
  return 1;
}

// What can be seen, with one clear pixel round it.
PixelBox seen_part(const gfx::Image& image) {
  Cell low{image.width, image.height};
  Cell high;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (image.at(x, y).a < 3) continue;
      low = {std::min(low.x, std::max(x - 1, 0)), std::min(low.y, std::max(y - 1, 0))};
      high = {std::max(high.x, std::min(x + 2, image.width)),
              std::max(high.y, std::min(y + 2, image.height))};
    }
  }
  return high.x <= low.x ? PixelBox{0, 0, 1, 1} : PixelBox{low.x, low.y, high.x - low.x, high.y - low.y};
}

gfx::Image cropped(const gfx::Image& image, const PixelBox& box) {
  gfx::Image result(box.width, box.height);
  for (int y = 0; y < box.height; ++y) std::copy_n(&image.at(box.x, box.y + y), box.width, &result.at(0, y));
  return result;
}

Picture cropped(const Picture& picture, const PixelBox& box) {
  return {cropped(picture.image, box), picture.origin - box.area().top_left()};
}

}  // namespace

// Light is weighted by the share of the pixel that it comes from.
struct Gathered {
  Light plain;
  Light team;
  float coverage = 0;
};

class Oven {
 public:
  Oven(const Model& model, double scale)
      : model_(model),
        pixel_(static_cast<float>(1 / scale)),
        reach_(std::max(1, round_to_int(scale * 0.05))),
        seen_(model, {0, rise, foreshortening}, scale, samples_for(model, scale), 2 * reach_ + 1),
        sunlit_(Model(), to_sun, scale, 2, 0),
        scale_(scale),
        glow_(seen_.width(), seen_.height()),
        pixels_(seen_.width(), seen_.height()) {}

  // Casts the shadows, and then lights some rows at a time. It tells whether all are lit.
  bool light_some() {
    constexpr int pixels_at_once = 12'000;
    if (surroundings_.samples.empty()) {
      sunlit_ = Raster(model_, to_sun, scale_, 2, 2 * reach_ + 1);
      surroundings_ = heights().blurred(2 * reach_);
      return false;
    }
    if (next_row_ == seen_.height()) return true;
    for (int pixels = 0; next_row_ < seen_.height() && pixels < pixels_at_once;
         ++next_row_, pixels += seen_.width()) {
      for (int x = 0; x < seen_.width(); ++x) gather(x, next_row_, surroundings_.at(x, next_row_));
    }
    return false;
  }

  Sprite finish() {
    Sprite sprite{{{seen_.width(), seen_.height()}, corner_of(seen_.origin())},
                  {seen_.width(), seen_.height()},
                  shadow()};
    if (glows_) glow_ = glow_.blurred(reach_).blurred(reach_);
    for (int y = 0; y < seen_.height(); ++y) {
      for (int x = 0; x < seen_.width(); ++x) develop(x, y, sprite);
    }
    const PixelBox box = seen_part(sprite.body.image);
    return {cropped(sprite.body, box), cropped(sprite.team_mask, box), std::move(sprite.shadow)};
  }

 private:
  Plane<float> heights() const {
    const int across = seen_.samples_across();
    Plane<float> result(seen_.width(), seen_.height());
    for (int y = 0; y < result.height; ++y) {
      for (int x = 0; x < result.width; ++x) result.at(x, y) = seen_.at(x * across + 1, y * across + 1).z;
    }
    return result;
  }

  // Each triangle in a pixel is lit once, however many samples it has there.
  void gather(int x, int y, float surroundings) {
    struct Share {
      int triangle;
      int column;
      int row;
      float weight;
    };
    const int across = seen_.samples_across();
    const float sample_share = 1.0F / (across * across);
    std::array<Share, 9> shares;
    int count = 0;
    for (int row = y * across; row < (y + 1) * across; ++row) {
      for (int column = x * across; column < (x + 1) * across; ++column) {
        const int triangle = seen_.at(column, row).triangle;
        if (triangle == Raster::nothing) continue;
        int known = 0;
        while (known < count && shares[known].triangle != triangle) ++known;
        if (known == count) shares[count++] = {triangle, column, row, 0};
        shares[known].weight += sample_share;
      }
    }
    for (int i = 0; i < count; ++i) {
      shade(model_.triangles()[shares[i].triangle], {x, y}, {shares[i].column, shares[i].row},
            shares[i].weight, surroundings);
    }
  }

  void shade(const Triangle& triangle, Cell place, Cell sample, float weight, float surroundings) {
    const Material& material = triangle.material;
    const Vec3 point = seen_.point_at(sample.x, sample.y);
    const Vec3 normal = seen_.normal_at(triangle, sample.x, sample.y);

    // What lies lower than its surroundings is in a corner, and sees less of the sky.
    const float open =
        (1 - 0.6F * ramp(0, 0.16F, surroundings - point.z)) * (0.7F + 0.3F * ramp(0, 0.3F, point.z));
    const float sun = sunlit_.exposure(point + normal * (1.6F * pixel_));
    const Light albedo = material.albedo * pattern_tone(material.pattern, point, normal, pixel_);
    const Light glow = albedo * material.glow;
    const Light diffuse = albedo * daylight(normal, sun * (0.5F + 0.5F * open), 1.1F * open) + glow;

    constexpr Vec3 halfway{-0.334, 0.503, 0.797};
    float highlight = std::max(dot(normal, halfway), 0.0F);
    for (int i = 0; i < 4; ++i) highlight *= highlight;
    const float grazing = 1 - std::max(dot(normal, to_eye), 0.0F);
    const Light shine = Light{0.7, 0.66, 0.58} * (highlight * sun) +
                        Light{0.2, 0.3, 0.45} * (grazing * grazing * grazing * open);

    Gathered& pixel = pixels_.at(place.x, place.y);
    (material.team ? pixel.team : pixel.plain) += diffuse * weight;
    pixel.plain += shine * (material.gloss * weight);
    pixel.coverage += weight;
    // A halo is not painted in a livery, so the owner's colour has none.
    if (material.team) return;
    glow_.at(place.x, place.y) += glow * weight;
    glows_ = glows_ || material.glow > 0;
  }

  // Lays the body over a thin dark outline, which parts it from the ground, and adds the glow.
  void develop(int x, int y, Sprite& sprite) const {
    const Gathered& pixel = pixels_.at(x, y);
    float beside = 0;
    if (x > 0 && y > 0 && x + 1 < pixels_.width && y + 1 < pixels_.height) {
      beside = std::max({pixels_.at(x - 1, y).coverage, pixels_.at(x + 1, y).coverage,
                         pixels_.at(x, y - 1).coverage, pixels_.at(x, y + 1).coverage});
    }
    const float uncovered = std::max(1 - pixel.coverage, 0.0F);
    const float outline = 0.42F * beside * uncovered;
    const Light glow = glow_.at(x, y) * 0.7F;
    const float halo = std::clamp(std::max({glow.x, glow.y, glow.z}), 0.0F, 1.0F) * (uncovered - outline);
    const float opacity = pixel.coverage + outline + halo;
    if (opacity < 0.004F) {
      sprite.body.image.at(x, y) = color_of(outline_light, 0);
      return;
    }
    sprite.body.image.at(x, y) =
        color_of((pixel.plain + outline_light * outline + glow) * (1 / opacity), opacity);
    sprite.team_mask.at(x, y) = color_of(pixel.team * (1 / (opacity * brightest_team)));
  }

  Picture shadow() const {
    Plane<float> cover(sunlit_.width(), sunlit_.height());
    for (int y = 0; y < cover.height; ++y) {
      for (int x = 0; x < cover.width; ++x) {
        for (const int i : {0, 1}) {
          if (sunlit_.at(2 * x + i, 2 * y + i).triangle != Raster::nothing) cover.at(x, y) += 0.5F;
        }
      }
    }
    const Plane<float> crisp = cover.blurred(1);
    const Plane<float> soft = crisp.blurred(2 * reach_ - 1);
    Picture picture{{cover.width, cover.height, {26, 18, 52, 0}}, corner_of(sunlit_.origin())};
    for (std::size_t i = 0; i < cover.samples.size(); ++i) {
      picture.image.pixels[i].a = gfx::Color::channel(72 * crisp.samples[i] + 56 * soft.samples[i]);
    }
    return cropped(picture, seen_part(picture.image));
  }

  const Model& model_;
  // In tiles.
  float pixel_;
  // How far blurs reach, in pixels.
  int reach_;
  Raster seen_;
  Raster sunlit_;
  double scale_;
  Plane<Light> glow_;
  bool glows_ = false;
  Plane<Gathered> pixels_;
  Plane<float> surroundings_;
  int next_row_ = 0;
};

Picture Sprite::painted(gfx::Color team) const {
  Picture picture = body;
  const Light tint = light_of(team) * brightest_team;
  for (std::size_t i = 0; i < team_mask.pixels.size(); ++i) {
    const gfx::Color mask = team_mask.pixels[i];
    if (mask.b == 0) continue;
    gfx::Color& pixel = picture.image.pixels[i];
    pixel = color_of(light_of(pixel) + light_of(mask) * tint, pixel.a / 255.0F);
  }
  return picture;
}

Baking::Baking(Model model, double scale) : model_(std::move(model)), scale_(scale) {}
Baking::~Baking() = default;

std::optional<Sprite> Baking::step() {
  if (oven_) return oven_->light_some() ? std::optional(oven_->finish()) : std::nullopt;
  oven_ = std::make_unique<Oven>(model_, scale_);
  return std::nullopt;
}

Sprite bake(const Model& model, double scale) {
  Oven oven(model, scale);
  while (!oven.light_some()) {
  }
  return oven.finish();
}

}  // namespace quarters::outpost::art
