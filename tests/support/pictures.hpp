#pragma once

#include "gfx/image.hpp"

namespace quarters::test {

// A PNG of 40 x 20 whose left half is opaque.
inline std::string half_opaque_png() {
  gfx::Image image(40, 20);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width / 2; ++x) image.at(x, y) = gfx::black;
  }
  return gfx::encode_png(image);
}

}  // namespace quarters::test
