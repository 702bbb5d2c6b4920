#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.hpp"

namespace quarters {

// Closed loops of points. Where they overlap, the non-zero rule says what is inside.
using Contour = std::vector<Vec2>;
using Outline = std::vector<Contour>;

Rect bounds_of(const Outline& outline);

// A block of pixels: its top left one, and how many.
struct PixelBox {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  // Every pixel that the area reaches into.
  static PixelBox covering(const Rect& area);

  Rect area() const { return Rect::between(corner_of({x, y}), corner_of({x + width, y + height})); }
  bool empty() const { return width <= 0 || height <= 0; }
  bool contains(Cell p) const { return p.x >= x && p.x < x + width && p.y >= y && p.y < y + height; }
  PixelBox intersection(const PixelBox& other) const;
};

// How much of each pixel is covered, from 0 to 255. Exactly half is 128.
class Coverage {
 public:
  Coverage() = default;
  explicit Coverage(const PixelBox& box)
      : box_(box), alpha_(static_cast<std::size_t>(box.width * box.height)) {}

  const PixelBox& box() const { return box_; }
  std::uint8_t& operator[](Cell pixel) { return alpha_[index(pixel)]; }
  std::uint8_t operator[](Cell pixel) const { return alpha_[index(pixel)]; }
  // Zero outside the box.
  std::uint8_t at(Cell pixel) const { return box_.contains(pixel) ? (*this)[pixel] : 0; }

  enum class Ink { paint, erase };
  // The result is the same on every platform, and for a pixel whatever box it lies in.
  void fill(const Outline& outline, Ink ink = Ink::paint);
  void blend(Cell pixel, int alpha, Ink ink);

 private:
  std::size_t index(Cell pixel) const {
    return static_cast<std::size_t>(pixel.y - box_.y) * box_.width + (pixel.x - box_.x);
  }

  PixelBox box_;
  std::vector<std::uint8_t> alpha_;
};

}  // namespace quarters
