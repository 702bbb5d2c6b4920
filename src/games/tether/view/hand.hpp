#pragma once

#include <optional>
#include <set>

#include "ui/input.hpp"

namespace quarters::tether {

// The player's hold on the head. It turns pointer and keys into places to point at, in the field.
//
// The head keeps the offset at which it was taken. So taking it never jerks it, a finger never hides it,
// and after any break in the pointer's path it has to be taken again.
class Hand {
 public:
  // `input.at` is in the field, and `reach` is how near to the head a mouse must press.
  std::optional<Vec2> input(const ui::Input& input, Vec2 head, double reach);
  // Held arrows move the head a little in each tick.
  std::optional<Vec2> tick(Vec2 head);
  void let_go();

  bool holds() const { return offset_.has_value() || !arrows_.empty(); }
  bool holds_by_pointer() const { return offset_.has_value(); }

 private:
  std::optional<Vec2> offset_;
  std::set<ui::Key> arrows_;
  int arrow_ticks_ = 0;
  Vec2 aim_;
};

}  // namespace quarters::tether
