#pragma once

#include <optional>
#include <set>

#include "games/tether/view/layout.hpp"
#include "ui/input.hpp"

namespace quarters::tether {

// The player's hold on the head. It turns pointer and keys into places to point at, in the field.
//
// The head keeps the offset at which it was taken. So taking it never jerks it, and after any break in the
// pointer's path it has to be taken again. A finger that comes down on the head first draws out a lead, so
// that it never hides it.
class Grip {
 public:
  // In units of the screen: how near to the head a mouse must press, and how far a finger stays from it.
  static constexpr double mouse_reach = 30;
  static constexpr double shortest_lead = 56;

  std::optional<Vec2> input(const ui::Input& input, Vec2 head, const Layout& layout);
  // Held arrows move the head a little in each tick.
  std::optional<Vec2> tick(Vec2 head, const Layout& layout);
  void let_go();

  bool holds() const { return offset_ || finger_ || !arrows_.empty(); }
  // Between two presses of an arrow there is nothing to take hold of.
  bool must_take_hold() const { return !holds() && !steers_by_keys_; }
  bool holds_by_pointer() const { return offset_.has_value(); }
  // Where the finger is on the screen, while one is down.
  std::optional<Vec2> finger() const { return finger_; }

 private:
  std::optional<Vec2> key_input(const ui::Input& input, Vec2 head, const Layout& layout);
  void finger_input(const ui::Input& input, Vec2 head, const Layout& layout);

  // The offset from the pointer to the head, in the field's units.
  std::optional<Vec2> offset_;
  std::optional<Vec2> finger_;
  // Of several fingers, the last to land leads.
  int leading_finger_ = 0;
  std::set<ui::Key> arrows_;
  bool steers_by_keys_ = false;
  bool hurries_ = false;
  bool creeps_ = false;
  int arrow_ticks_ = 0;
  Vec2 aim_;
};

}  // namespace quarters::tether
