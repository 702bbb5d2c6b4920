#include "games/outpost/control/scrolling.hpp"

namespace quarters::outpost {
namespace {

using ui::Key;

// In units, and units a second.
constexpr double edge_width = 7;
constexpr double scroll_speed = 950;

}  // namespace

bool Scrolling::input(const ui::Input& input) {
  if (input.kind == ui::Input::Kind::wheel) {
    notches_ -= input.wheel;
    const int steps = static_cast<int>(std::clamp(notches_, -9.0, 9.0));
    notches_ = std::fmod(notches_, 1);
    camera_.zoom(steps, input.at);
    return true;
  }
  if (input.presses(Key::equal) || input.presses(Key::minus)) {
    camera_.zoom(input.key == Key::equal ? 1 : -1, camera_.area().centre());
    return true;
  }
  if (input.kind == ui::Input::Kind::key_up) held_.erase(input.key);
  if (!input.presses(input.key) || ui::heading_of(input.key) == Vec2{}) return false;
  held_.insert(input.key);
  pressed_.insert(input.key);
  return true;
}

void Scrolling::release() {
  held_.clear();
  pressed_.clear();
}

bool Scrolling::animate(double seconds, std::optional<Vec2> pointer) {
  Vec2 heading;
  pressed_.insert(held_.begin(), held_.end());
  for (const Key key : pressed_) heading += ui::heading_of(key);
  pressed_.clear();

  const Rect inner = camera_.area().grown(-edge_width);
  const Vec2 beyond = pointer && !inner.empty() ? *pointer - inner.nearest_to(*pointer) : Vec2{};
  // A pointer that is only on its way out of the window leaves the camera alone.
  seconds_at_edge_ = beyond == Vec2{} ? 0 : seconds_at_edge_ + seconds;
  if (seconds_at_edge_ > 0.08) heading += normalized(beyond);

  if (heading == Vec2{}) return false;
  camera_.scroll(normalized(heading) * (scroll_speed * seconds));
  return true;
}

}  // namespace quarters::outpost
