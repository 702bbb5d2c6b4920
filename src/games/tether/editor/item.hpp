#pragma once

#include "games/tether/sim/setup.hpp"
#include "ui/editing/selection.hpp"

namespace quarters::tether {

// Something in a level that can be selected. Later ones in this order lie on top.
struct Item {
  enum class Type { shape, checkpoint, key, goal, start };

  Type type = Type::shape;
  std::size_t index = 0;

  bool is_shape() const { return type == Type::shape; }
  friend bool operator==(const Item&, const Item&) = default;
  friend bool operator<(const Item& a, const Item& b) {
    return a.type != b.type ? a.type < b.type : a.index < b.index;
  }
};

using Selection = ui::Selection<Item>;

Selection all_items(const Setup& level);
Vec2& place_of(Setup& level, Item item);
inline Vec2 place_of(const Setup& level, Item item) { return place_of(for_writing(level), item); }
Rect bounds_of(const Setup& level, Item item);

// The topmost item within `tolerance` of the point. A moving shape is also found where it is at `ticks`.
std::optional<Item> item_at(const Setup& level, Vec2 point, double tolerance, std::optional<double> ticks);
Selection items_inside(const Setup& level, const Rect& box);
// A shape that covers the whole field, from which corridors are carved.
bool is_backdrop(const Setup& level, Item item);

// Rounds what a drag has left to tenths, and keeps it within what a file may hold.
Vec2 tidied(Vec2 place);
void tidy(Shape& shape);

// Moves the origin of a polygon or stroke to the middle of its points, which are given in the field.
Shape centred_on_points(Shape shape);

}  // namespace quarters::tether
