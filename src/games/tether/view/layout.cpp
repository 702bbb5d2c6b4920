#include "games/tether/view/layout.hpp"

#include "ui/look.hpp"

namespace quarters::tether {

Layout::Layout(Vec2 field_size, const Rect& screen) : screen_(screen) {
  constexpr double side_width = 124;
  const bool is_upright = screen.height > screen.width;
  has_words_beside_ = screen.height < 480 && screen.width > 1.6 * screen.height;
  // Upright, the hint takes more lines, and the finger needs room under the start.
  const double footing = is_upright ? 3 * footing_height : footing_height;
  const Rect room = has_words_beside_
                        ? Rect::around(screen.centre(), screen.size() - Vec2{2 * side_width, 20})
                        : Rect{screen.x + 16, screen.y + heading_height + 4, screen.width - 32,
                               screen.height - heading_height - footing - 8};
  field_area_ = ui::fitted(field_size, room);
  const Rect turned = ui::fitted({field_size.y, field_size.x}, room);
  is_turned_ = is_upright && turned.height > 1.15 * field_area_.width;
  if (is_turned_) field_area_ = turned;
  scale_ = (is_turned_ ? field_area_.height : field_area_.width) / field_size.x;
}

Layout Layout::bare(Vec2 field_size, const Rect& screen) {
  Layout layout;
  layout.screen_ = screen;
  layout.field_area_ = ui::fitted(field_size, screen.grown(-10));
  layout.scale_ = layout.field_area_.width / field_size.x;
  return layout;
}

void Layout::enter_field(gfx::Canvas& canvas) const {
  canvas.translate(canvas.snapped(origin()));
  if (is_turned_) canvas.rotate(-90);
  canvas.scale(scale_);
}

}  // namespace quarters::tether
