#pragma once

#include <gtest/gtest.h>

#include "games/outpost/art/baker.hpp"

// Bakes models, and compares their pictures.
namespace quarters::outpost::art::pictures {

inline constexpr double test_scale = 48;
inline constexpr gfx::Color blue = gfx::rgb(0x3584ff);

inline Picture picture_of(const Model& model, gfx::Color team = blue) {
  return bake(model, test_scale).painted(team);
}

// From the picture's origin; clear beyond its edges.
inline gfx::Color pixel_of(const Picture& picture, Cell offset) {
  const Cell at = cell_at(picture.origin) + offset;
  const bool inside = at.x >= 0 && at.y >= 0 && at.x < picture.image.width && at.y < picture.image.height;
  return inside ? picture.image.at(at.x, at.y) : gfx::Color{};
}

inline int contrast(gfx::Color a, gfx::Color b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

// Of the pixels that either picture covers, the share that plainly differ.
inline double difference(const Picture& a, const Picture& b) {
  int covered = 0;
  int different = 0;
  for (const Picture* picture : {&a, &b}) {
    for (int y = 0; y < picture->image.height; ++y) {
      for (int x = 0; x < picture->image.width; ++x) {
        if (picture->image.at(x, y).a < 200) continue;
        const gfx::Color other = pixel_of(picture == &a ? b : a, Cell{x, y} - cell_at(picture->origin));
        ++covered;
        different += static_cast<int>(other.a < 100 || contrast(other, picture->image.at(x, y)) > 30);
      }
    }
  }
  return 1.0 * different / covered;
}

inline void expect_all_differ(const std::vector<Picture>& pictures, double least, std::string_view what) {
  for (std::size_t i = 0; i < pictures.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j)
      EXPECT_GT(difference(pictures[i], pictures[j]), least) << what << ": " << i << " and " << j;
  }
}

}  // namespace quarters::outpost::art::pictures
