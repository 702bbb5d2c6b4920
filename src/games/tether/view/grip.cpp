#include "games/tether/view/grip.hpp"

namespace quarters::tether {

std::optional<Vec2> Grip::input(const ui::Input& input, Vec2 head, const Layout& layout) {
  using Kind = ui::Input::Kind;
  if (input.kind == Kind::key_up || input.presses(input.key)) return key_input(input, head, layout);
  if (input.touch && input.kind != Kind::pointer_down && input.finger != leading_finger_) return std::nullopt;

  if (input.presses(ui::Button::right) || input.kind == Kind::pointer_leave ||
      (input.touch && input.kind == Kind::pointer_up)) {
    offset_.reset();
    finger_.reset();
  } else if (input.touch) {
    finger_input(input, head, layout);
  } else if (input.presses(ui::Button::left) && !offset_ &&
             distance(input.at, layout.on_screen(head)) <= mouse_reach) {
    arrows_.clear();
    steers_by_keys_ = false;
    offset_ = head - layout.in_field(input.at);
  }
  return offset_ && input.is_pointer() ? std::optional(layout.in_field(input.at) + *offset_) : std::nullopt;
}

void Grip::finger_input(const ui::Input& input, Vec2 head, const Layout& layout) {
  if (input.kind == ui::Input::Kind::pointer_down) {
    let_go();
    leading_finger_ = input.finger;
  } else if (!finger_) {
    return;
  }
  finger_ = input.at;
  if (!offset_ && distance(input.at, layout.on_screen(head)) >= shortest_lead)
    offset_ = head - layout.in_field(input.at);
}

std::optional<Vec2> Grip::key_input(const ui::Input& input, Vec2 head, const Layout& layout) {
  using ui::Key;
  const bool is_down = input.kind == ui::Input::Kind::key_down;
  if (input.key == Key::x || input.key == Key::pad_south) hurries_ = is_down;
  if (input.key == Key::z || input.key == Key::pad_west) creeps_ = is_down;
  if (!is_down) arrows_.erase(input.key);
  const Vec2 heading = layout.heading_in_field(ui::heading_of(input.key));
  if (!is_down || heading == Vec2{}) return std::nullopt;

  if (arrows_.empty()) {
    aim_ = head;
    arrow_ticks_ = 0;
  }
  offset_.reset();
  finger_.reset();
  arrows_.insert(input.key);
  steers_by_keys_ = true;
  return aim_ += heading;
}

std::optional<Vec2> Grip::tick(Vec2 head, const Layout& layout) {
  if (arrows_.empty()) return std::nullopt;
  Vec2 heading;
  for (const ui::Key key : arrows_) heading += layout.heading_in_field(ui::heading_of(key));
  // A tap is a nudge, and a hold gathers speed.
  const double gathered = mix(0.2, 1.5, saturate(++arrow_ticks_ / 40.0));
  const double speed = creeps_ ? 0.3 : hurries_ ? 2 * gathered : gathered;
  if (distance(aim_, head) > 3) aim_ = head;
  return aim_ += normalized(heading) * speed;
}

void Grip::let_go() { *this = {}; }

}  // namespace quarters::tether
