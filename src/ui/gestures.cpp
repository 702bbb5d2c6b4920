#include "ui/gestures.hpp"

#include <cmath>

namespace quarters::ui {
namespace {

// A notch of the wheel stands for this change in the distance between two fingers.
constexpr double pinch_notch = 1.15;
constexpr double double_tap_seconds = 0.4;
constexpr double double_tap_points = 12;

}  // namespace

std::optional<Gestures::Pair> Gestures::pair() const {
  if (places_.size() != 2) return std::nullopt;
  const Vec2 a = places_.begin()->second;
  const Vec2 b = places_.rbegin()->second;
  return Pair{mix(a, b, 0.5), std::max(distance(a, b), 1.0)};
}

Input Gestures::as_pointer(const Input& finger, double now, double pixel_ratio) {
  using Kind = Input::Kind;
  Input pointer = finger;
  pointer.touch = true;
  pointer.kind = finger.kind == Kind::finger_down   ? Kind::pointer_down
                 : finger.kind == Kind::finger_move ? Kind::pointer_move
                 : finger.kind == Kind::finger_up   ? Kind::pointer_up
                                                    : Kind::pointer_leave;
  if (finger.kind != Kind::finger_down) return pointer;
  const bool follows = now - std::exchange(tapped_when_, now) < double_tap_seconds &&
                       distance(tapped_at_, finger.at) < double_tap_points * pixel_ratio;
  tapped_at_ = finger.at;
  pointer.clicks = taps_ = follows ? taps_ + 1 : 1;
  return pointer;
}

std::vector<Input> Gestures::read(const Input& finger, double now, double pixel_ratio, bool are_apart) {
  using Kind = Input::Kind;
  const bool lands = finger.kind == Kind::finger_down;
  if (!lands && !places_.contains(finger.finger)) return {};
  if (places_.empty()) {
    are_apart_ = are_apart;
    is_pinch_ = false;
  }

  const std::optional<Pair> before = pair();
  if (lands || finger.kind == Kind::finger_move) {
    places_[finger.finger] = finger.at;
  } else {
    places_.erase(finger.finger);
  }
  is_pinch_ = is_pinch_ || (!are_apart_ && places_.size() > 1);
  if (!is_pinch_) return {as_pointer(finger, now, pixel_ratio)};

  const std::optional<Pair> after = pair();
  const auto between = [](Kind kind, const Pair& fingers) {
    return Input{.kind = kind, .at = fingers.middle, .button = Button::middle, .touch = true};
  };
  if (!after) return before ? std::vector{between(Kind::pointer_up, *before)} : std::vector<Input>();
  if (!before) return {{.kind = Kind::pointer_leave, .touch = true}, between(Kind::pointer_down, *after)};
  std::vector inputs{between(Kind::pointer_move, *after)};
  if (before->spread != after->spread) {
    inputs.push_back(between(Kind::wheel, *after));
    inputs.back().wheel = std::log(before->spread / after->spread) / std::log(pinch_notch);
  }
  return inputs;
}

}  // namespace quarters::ui
