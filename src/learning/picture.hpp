#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.hpp"

namespace quarters::learning {

// Flat shapes in red, green and blue bytes. The games' own art needs fonts and the whole shell.
class Picture {
 public:
  // 0xrrggbb.
  using Color = std::uint32_t;

  // Its shapes are given in units of `scale` pixels, and so is its size.
  Picture(Vec2 size, double scale, Color background);

  int width() const { return size_.x; }
  int height() const { return size_.y; }
  const std::vector<std::uint8_t>& bytes() const { return bytes_; }

  // Paints those pixels of the area whose centres pass the test.
  template <class Test>
  void fill_where(const Rect& area, Color color, Test is_inside) {
    const Rect pixels = area.scaled(scale_).intersection(Rect::between({}, corner_of(size_)));
    for (int y = round_to_int(pixels.y); y < round_to_int(pixels.bottom()) && !pixels.empty(); ++y) {
      for (int x = round_to_int(pixels.x); x < round_to_int(pixels.right()); ++x) {
        if (is_inside(centre_of({x, y}) / scale_)) set({x, y}, color);
      }
    }
  }
  void fill(const Rect& area, Color color);
  void disc(Vec2 centre, double radius, Color color);

 private:
  void set(Cell pixel, Color color);

  double scale_;
  Cell size_;
  std::vector<std::uint8_t> bytes_;
};

// Each channel at that share of its brightness.
Picture::Color dimmed(Picture::Color color, double share);

}  // namespace quarters::learning
