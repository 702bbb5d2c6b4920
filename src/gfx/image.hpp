#pragma once

#include <string>
#include <vector>

#include "gfx/color.hpp"

namespace quarters::gfx {

struct Image {
  int width = 0;
  int height = 0;
  // Row by row. Filtering mixes in the colour of clear pixels too, so those beside a shape should have its
  // colour.
  std::vector<Color> pixels;

  Image() = default;
  Image(int columns, int rows, Color fill = {})
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns * rows), fill) {}

  Color& at(int x, int y) { return pixels[index(x, y)]; }
  const Color& at(int x, int y) const { return pixels[index(x, y)]; }

 private:
  std::size_t index(int x, int y) const { return static_cast<std::size_t>(y) * width + x; }
};

std::string encode_png(const Image& image);

}  // namespace quarters::gfx
