#pragma once

#include <cstdint>

#include "games/outpost/art/plane.hpp"

namespace quarters::outpost::art {

// From 0 to 1, always the same for the same arguments.
constexpr float chance(int x, int y, int salt) {
  std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U +
                       static_cast<std::uint32_t>(y) * 0x85ebca77U +
                       static_cast<std::uint32_t>(salt) * 0xc2b2ae3dU;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
  bits = (bits ^ (bits >> 13)) * 0x297a2d39U;
  return static_cast<float>(static_cast<int>(bits >> 8)) * (1.0F / (1 << 24));
}

// A pattern that repeats every `period` both ways. Looking it up is far quicker than working it out.
class Noise {
 public:
  static constexpr int period = 256;

  // Soft blotches, 32 across and smaller, from about -1 to 1.
  static const Noise& clouds();
  // Faceted pits about 16 across: 0 at the bottom of each, and up to 1 on the ridges between.
  static const Noise& crags();

  float at(float x, float y) const {
    const int column = whole_below(x);
    const int row = whole_below(y);
    const float* above = &values_.at(column & (period - 1), row & (period - 1));
    const float* below = above + period + 1;
    const float top = above[0] + (above[1] - above[0]) * (x - column);
    const float bottom = below[0] + (below[1] - below[0]) * (x - column);
    return top + (bottom - top) * (y - row);
  }

 private:
  explicit Noise(float (*pattern)(int x, int y));

  // The first row and column come again at the end.
  Plane<float> values_{period + 1, period + 1};
};

// How far a point is from the nearest crack in a crazed surface whose plates are about 1 across.
float distance_to_crack(float x, float y);

}  // namespace quarters::outpost::art
