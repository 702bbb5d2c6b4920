#pragma once

#include "core/format.hpp"
#include "core/random.hpp"

namespace quarters::test {

// The text of a Moving AI .map file, for a clone that lacks the benchmark maps. It has rooms with doors, and
// strewn over them tiles of every letter.
inline std::string made_up_map(int seed, int width, int height) {
  Random random(seed);
  const int room = 12 + random.below(20);
  std::string text = format("type octile\nheight {}\nwidth {}\nmap\n", height, width);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const bool is_wall = x % room == 0 || y % room == 0;
      const bool is_open = random.below(100) < (is_wall ? 15 : 90);
      text += is_open ? "....GS"[random.below(6)] : "@OTW"[random.below(4)];
    }
    text += '\n';
  }
  return text;
}

}  // namespace quarters::test
