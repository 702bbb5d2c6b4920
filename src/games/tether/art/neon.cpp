#include "games/tether/art/neon.hpp"

#include "games/tether/art/palette.hpp"

namespace quarters::tether {
namespace {

// Values from 0 to 255, with 8 more bits to keep a wide blur from banding.
using Plane = std::vector<std::int32_t>;

// A box blur down the columns, written turned over: two make a square blur, and the rows stay contiguous.
Plane blurred_and_turned(const Plane& plane, int width, int height, int radius) {
  Plane turned(plane.size());
  std::vector<std::int32_t> sums(static_cast<std::size_t>(width));
  const std::int64_t share = 65'536 / (2 * radius + 1) + 1;
  const auto add_row = [&](int y, int sign) {
    if (y < 0 || y >= height) return;
    const std::int32_t* row = plane.data() + y * width;
    for (std::size_t x = 0; x < sums.size(); ++x) sums[x] += sign * row[x];
  };
  for (int y = 0; y < radius; ++y) add_row(y, 1);
  for (int y = 0; y < height; ++y) {
    add_row(y + radius, 1);
    std::int32_t* column = turned.data() + y;
    for (std::size_t x = 0; x < sums.size(); ++x, column += height)
      *column = static_cast<std::int32_t>(sums[x] * share >> 16);
    add_row(y - radius, -1);
  }
  return turned;
}

Plane blurred(const Plane& plane, const PixelBox& box, int radius) {
  return blurred_and_turned(blurred_and_turned(plane, box.width, box.height, radius), box.height, box.width,
                            radius);
}

}  // namespace

Neon::Neon(gfx::Color color, double scale)
    : color_(color),
      tube_radius_(std::clamp(round_to_int(scale * 1.3), 1, 5)),
      halo_radius_(std::clamp(round_to_int(scale * 3.5), 2, 12)),
      hatch_spacing_(std::clamp(round_to_int(scale * 7), 7, 28)) {}

gfx::Image Neon::bake(const PixelBox& box, const std::function<void(Coverage&)>& paint) const {
  const PixelBox wide = PixelBox::covering(box.area().grown(reach()));
  Coverage cover(wide);
  paint(cover);
  Plane sharp;
  sharp.reserve(static_cast<std::size_t>(wide.width) * wide.height);
  for (int y = wide.y; y < wide.y + wide.height; ++y) {
    for (int x = wide.x; x < wide.x + wide.width; ++x) sharp.push_back(cover[{x, y}] << 8);
  }
  const Plane tube = blurred(sharp, wide, tube_radius_);
  const Plane halo = blurred(blurred(sharp, wide, halo_radius_), wide, halo_radius_);

  // The body's colours by depth, plain and on a line of the hatching.
  std::array<std::array<gfx::Color, 2>, 256> body;
  for (std::size_t depth = 0; depth < body.size(); ++depth) {
    const double light = 0.13 + 0.75 * (1 - static_cast<double>(depth) / 255);
    body[depth] = {gfx::mix(void_color, color_, light), gfx::mix(void_color, color_, light + 0.07)};
  }
  const gfx::Color bright = gfx::lighter(color_, 0.45);

  gfx::Image image(box.width, box.height);
  for (int y = 0; y < box.height; ++y) {
    int hatch = ((box.x + box.y + y) % hatch_spacing_ + hatch_spacing_) % hatch_spacing_;
    auto at = (static_cast<std::size_t>(y) + reach()) * wide.width + reach();
    for (int x = 0; x < box.width; ++x, ++at, hatch = hatch + 1 == hatch_spacing_ ? 0 : hatch + 1) {
      const int depth = std::min(halo[at] >> 8, 255);
      gfx::Color pixel{color_.r, color_.g, color_.b, static_cast<std::uint8_t>(depth * 5 / 8)};
      if (sharp[at] > 0) {
        gfx::Color solid = body[static_cast<std::size_t>(depth)][hatch < tube_radius_ ? 1 : 0];
        if (const int edge = 255 - (tube[at] >> 8); edge > 0)
          solid = gfx::mix(solid, bright, saturate(edge / 70.0));
        pixel = sharp[at] == 255 << 8 ? solid : gfx::mix(pixel, solid, sharp[at] / (255.0 * 256));
      }
      image.at(x, y) = pixel;
    }
  }
  return image;
}

}  // namespace quarters::tether
