#include "core/coverage.hpp"

#include <optional>

#include "core/filler.hpp"

namespace quarters {

Rect bounds_of(const Outline& outline) {
  std::optional<Rect> bounds;
  for (const Contour& contour : outline) {
    for (const Vec2 point : contour)
      bounds = bounds ? bounds->including(point) : Rect{point.x, point.y, 0, 0};
  }
  return bounds.value_or(Rect{});
}

PixelBox PixelBox::covering(const Rect& area) {
  if (area.empty()) return {};
  const Cell first = cell_at(area.top_left());
  return {first.x, first.y, ceil_to_int(area.right()) - first.x, ceil_to_int(area.bottom()) - first.y};
}

PixelBox PixelBox::intersection(const PixelBox& other) const {
  return covering(area().intersection(other.area()));
}

void Coverage::blend(Cell pixel, int alpha, Ink ink) {
  std::uint8_t& cover = (*this)[pixel];
  // Adding, not layering, leaves no seam where two shapes meet in the middle of a pixel.
  cover = static_cast<std::uint8_t>(ink == Ink::paint ? std::min(255, cover + alpha)
                                                      : std::max(0, cover - alpha));
}

void Coverage::fill(const Outline& outline, Ink ink) {
  Filler(*this, box_.intersection(PixelBox::covering(bounds_of(outline).intersection(box_.area()))))
      .fill(outline, ink);
}

}  // namespace quarters
