#pragma once

#include "gfx/canvas.hpp"

namespace quarters::tether {

// Where a level lies on the screen. The field is as large as it can be: on an upright phone it is turned a
// quarter, so that right is up, and on a sideways one the words go beside it.
class Layout {
 public:
  static constexpr double heading_height = 60;
  static constexpr double footing_height = 44;

  Layout() = default;
  Layout(Vec2 field_size, const Rect& screen);
  // This layout has no room for words, and is never turned.
  static Layout bare(Vec2 field_size, const Rect& screen);

  const Rect& screen() const { return screen_; }
  const Rect& field_area() const { return field_area_; }
  bool has_words_beside() const { return has_words_beside_; }
  // Units of the screen to a pixel of the field.
  double scale() const { return scale_; }

  Vec2 on_screen(Vec2 place) const { return origin() + rotated(place, turn()) * scale_; }
  Vec2 in_field(Vec2 point) const { return heading_in_field(point - origin()) / scale_; }
  Vec2 heading_in_field(Vec2 heading) const { return is_turned_ ? perpendicular(heading) : heading; }
  void enter_field(gfx::Canvas& canvas) const;

 private:
  Vec2 origin() const { return {field_area_.x, is_turned_ ? field_area_.bottom() : field_area_.y}; }
  Vec2 turn() const { return is_turned_ ? Vec2{0, -1} : Vec2{1, 0}; }

  Rect screen_;
  Rect field_area_;
  double scale_ = 1;
  bool is_turned_ = false;
  bool has_words_beside_ = false;
};

}  // namespace quarters::tether
