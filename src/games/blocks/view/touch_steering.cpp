#include "games/blocks/view/touch_steering.hpp"

namespace quarters::blocks {
namespace {

constexpr double tap_slack = 12;
// A flick covers this much in its last moments.
constexpr double flick_length = 55;
constexpr double flick_seconds = 0.11;

}  // namespace

std::vector<Verb> TouchSteering::input(const ui::Input& input, double step) {
  using What = ui::Input::Kind;
  if (!input.touch) return {};
  const auto is_its_own = [&](const Stroke& stroke) { return stroke.finger == input.finger; };
  if (input.kind == What::pointer_leave || input.kind == What::pointer_down)
    std::erase_if(strokes_, is_its_own);
  if (input.kind == What::pointer_down) strokes_.push_back({input.finger, {{now_, input.at}}, input.at});
  const auto stroke = std::find_if(strokes_.begin(), strokes_.end(), is_its_own);
  if (stroke == strokes_.end() || !input.is_pointer()) return {};

  std::vector<Verb> verbs = stroke->follow({now_, input.at}, step);
  const bool lifts = input.kind == What::pointer_up;
  if (lifts) {
    const Vec2 flick = input.at - stroke->place_at(now_ - flick_seconds);
    if (stroke->is_tap) verbs.push_back(turn_);
    if (std::abs(flick.y) > std::max(flick_length, 1.5 * std::abs(flick.x)))
      verbs.push_back(flick.y > 0 ? Verb::drop : Verb::hold);
  }
  // Only earlier fingers are resting. Two thumbs that tap in turn overlap, and each turns the piece.
  if (!verbs.empty()) rule_out_taps_before(stroke);
  if (lifts) strokes_.erase(stroke);
  return verbs;
}

void TouchSteering::rule_out_taps_before(std::vector<Stroke>::iterator later) {
  std::for_each(strokes_.begin(), later, [](Stroke& stroke) { stroke.is_tap = false; });
}

// Between two samples, so that a slow drag is no flick at a low frame rate.
Vec2 TouchSteering::Stroke::place_at(double time) const {
  const Sample& first = trail.front();
  if (trail.size() == 1 || time <= first.time) return first.at;
  return mix(first.at, trail[1].at, (time - first.time) / (trail[1].time - first.time));
}

std::vector<Verb> TouchSteering::Stroke::follow(Sample sample, double step) {
  const Vec2 at = sample.at;
  trail.push_back(sample);
  while (trail.size() > 1 && trail[1].time < sample.time - flick_seconds) trail.pop_front();
  const Vec2 moved = at - anchor;
  is_tap = is_tap && length(moved) < tap_slack;

  // A step one way forgives the drift the other way, so that a flick does not slip a column.
  const bool is_sideways = std::abs(moved.x) > std::abs(moved.y);
  const double along = is_sideways ? moved.x : moved.y;
  const double steps = std::trunc(along / step);
  if (steps == 0) return {};
  anchor = is_sideways ? Vec2{anchor.x + steps * step, at.y} : Vec2{at.x, anchor.y + steps * step};
  if (!is_sideways && steps < 0) return {};
  const Verb verb = !is_sideways ? Verb::down : steps < 0 ? Verb::left : Verb::right;
  return std::vector<Verb>(static_cast<std::size_t>(std::min(std::abs(steps), 1.0 * Well::height)), verb);
}

}  // namespace quarters::blocks
