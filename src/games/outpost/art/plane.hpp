#pragma once

#include <vector>

#include "games/outpost/art/space.hpp"

namespace quarters::outpost::art {

// A rectangle of samples, row by row.
template <class Sample>
struct Plane {
  int width = 0;
  int height = 0;
  std::vector<Sample> samples;

  Plane() = default;
  Plane(int columns, int rows, Sample fill = {})
      : width(columns), height(rows), samples(static_cast<std::size_t>(columns * rows), fill) {}

  Sample& at(int x, int y) { return samples[y * width + x]; }
  const Sample& at(int x, int y) const { return samples[y * width + x]; }

  // Blends the four samples round a point that lies inside.
  Sample between(float x, float y) const {
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const Sample* above = &at(column, row);
    const Sample* below = above + width;
    const Sample top = above[0] + (above[1] - above[0]) * (x - column);
    const Sample bottom = below[0] + (below[1] - below[0]) * (x - column);
    return top + (bottom - top) * (y - row);
  }

  // A box blur, with zeros beyond the edges.
  Plane blurred(int radius) const { return blurred_and_flipped(radius).blurred_and_flipped(radius); }

 private:
  Plane blurred_and_flipped(int radius) const {
    Plane result(height, width);
    const float share = 1.0F / static_cast<float>(2 * radius + 1);
    for (int y = 0; y < height; ++y) {
      Sample sum{};
      for (int x = -radius; x < width; ++x) {
        if (x + radius < width) sum += at(x + radius, y);
        if (x >= 0) result.at(y, x) = sum * share;
        if (x >= radius) sum = sum - at(x - radius, y);
      }
    }
    return result;
  }
};

}  // namespace quarters::outpost::art
