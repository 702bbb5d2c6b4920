#include "learning/picture.hpp"

namespace quarters::learning {

Picture::Picture(Vec2 size, double scale, Color background)
    : scale_(scale),
      size_{round_to_int(size.x * scale), round_to_int(size.y * scale)},
      bytes_(static_cast<std::size_t>(3 * size_.x * size_.y)) {
  fill(Rect::between({}, size).grown(1), background);
}

void Picture::fill(const Rect& area, Color color) {
  fill_where(area, color, [](Vec2 /*point*/) { return true; });
}

void Picture::disc(Vec2 centre, double radius, Color color) {
  fill_where(Rect::around(centre, {2 * radius, 2 * radius}), color,
             [&](Vec2 point) { return length_squared(point - centre) <= radius * radius; });
}

void Picture::set(Cell pixel, Color color) {
  std::uint8_t* channel = &bytes_[3 * static_cast<std::size_t>(pixel.y * size_.x + pixel.x)];
  for (const int shift : {16, 8, 0}) *channel++ = static_cast<std::uint8_t>(color >> shift);
}

Picture::Color dimmed(Picture::Color color, double share) {
  Picture::Color darker = 0;
  for (const int shift : {16, 8, 0})
    darker |= static_cast<Picture::Color>((color >> shift & 0xff) * saturate(share)) << shift;
  return darker;
}

}  // namespace quarters::learning
