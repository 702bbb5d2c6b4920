#include "games/tether/view/hand.hpp"

namespace quarters::tether {

std::optional<Vec2> Hand::input(const ui::Input& input, Vec2 head, double reach) {
  using Kind = ui::Input::Kind;
  if (input.kind == Kind::key_up) arrows_.erase(input.key);
  if (input.presses(input.key) && ui::heading_of(input.key) != Vec2{}) {
    if (arrows_.empty()) {
      aim_ = head;
      arrow_ticks_ = 0;
    }
    offset_.reset();
    arrows_.insert(input.key);
    return aim_ += ui::heading_of(input.key);
  }

  if (input.presses(ui::Button::left) && !offset_ && (input.touch || distance(input.at, head) <= reach)) {
    arrows_.clear();
    offset_ = head - input.at;
  }
  if (input.presses(ui::Button::right) || input.kind == Kind::pointer_leave ||
      (input.touch && input.kind == Kind::pointer_up)) {
    offset_.reset();
  }
  return offset_ && input.is_pointer() ? std::optional(input.at + *offset_) : std::nullopt;
}

std::optional<Vec2> Hand::tick(Vec2 head) {
  if (arrows_.empty()) return std::nullopt;
  Vec2 heading;
  for (const ui::Key key : arrows_) heading += ui::heading_of(key);
  // A tap is a nudge, and a hold gathers speed.
  const double speed = mix(0.2, 1.5, saturate(++arrow_ticks_ / 40.0));
  if (distance(aim_, head) > 3) aim_ = head;
  return aim_ += normalized(heading) * speed;
}

void Hand::let_go() {
  offset_.reset();
  arrows_.clear();
}

}  // namespace quarters::tether
