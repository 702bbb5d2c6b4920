#include "games/blocks/view/gestures.hpp"

namespace quarters::blocks {
namespace {

constexpr double tap_slack = 12;
// A flick covers this much in its last moments.
constexpr double flick_length = 55;
constexpr double flick_seconds = 0.11;

}  // namespace

std::vector<Verb> Gestures::input(const ui::Input& input, double step) {
  if (input.kind == ui::Input::Kind::pointer_leave) cancel();
  if (!input.touch || !input.is_pointer()) return {};
  if (input.kind == ui::Input::Kind::pointer_down) {
    trail_ = {{now_, input.at}};
    anchor_ = input.at;
    is_tap_ = true;
  }
  if (trail_.empty()) return {};

  std::vector<Verb> verbs;
  follow(input.at, step, verbs);
  if (input.kind != ui::Input::Kind::pointer_up) return verbs;
  const Vec2 flick = input.at - place_at(now_ - flick_seconds);
  if (is_tap_) verbs.push_back(turn_);
  if (std::abs(flick.y) > std::max(flick_length, 1.5 * std::abs(flick.x)))
    verbs.push_back(flick.y > 0 ? Verb::drop : Verb::hold);
  cancel();
  return verbs;
}

// Between two samples, so that a slow drag is no flick at a low frame rate.
Vec2 Gestures::place_at(double time) const {
  const Sample& first = trail_.front();
  if (trail_.size() == 1 || time <= first.time) return first.at;
  return mix(first.at, trail_[1].at, (time - first.time) / (trail_[1].time - first.time));
}

void Gestures::follow(Vec2 at, double step, std::vector<Verb>& verbs) {
  trail_.push_back({now_, at});
  while (trail_.size() > 1 && trail_[1].time < now_ - flick_seconds) trail_.pop_front();
  const Vec2 moved = at - anchor_;
  is_tap_ = is_tap_ && length(moved) < tap_slack;

  // A step one way forgives the drift the other way, so that a flick does not slip a column.
  const bool is_sideways = std::abs(moved.x) > std::abs(moved.y);
  const double along = is_sideways ? moved.x : moved.y;
  const double steps = std::trunc(along / step);
  if (steps == 0) return;
  anchor_ = is_sideways ? Vec2{anchor_.x + steps * step, at.y} : Vec2{at.x, anchor_.y + steps * step};
  if (!is_sideways && steps < 0) return;
  verbs.insert(verbs.end(), static_cast<std::size_t>(std::min(std::abs(steps), 1.0 * Well::height)),
               !is_sideways ? Verb::down
               : steps < 0  ? Verb::left
                            : Verb::right);
}

}  // namespace quarters::blocks
