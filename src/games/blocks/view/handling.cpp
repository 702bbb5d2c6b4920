#include "games/blocks/view/handling.hpp"

namespace quarters::blocks {
namespace {

constexpr int repeat_delay = 10;
constexpr int repeat_interval = 2;
constexpr int down_interval = 2;
constexpr int drop_guard = 12;
constexpr int longest_flick = 15;

std::optional<Verb> verb_of(ui::Key key) {
  using ui::Key;
  constexpr std::array<std::pair<Key, Verb>, 17> bindings{{
      {Key::left, Verb::left},
      {Key::a, Verb::left},
      {Key::pad_left, Verb::left},
      {Key::right, Verb::right},
      {Key::d, Verb::right},
      {Key::pad_right, Verb::right},
      {Key::down, Verb::down},
      {Key::s, Verb::down},
      {Key::pad_down, Verb::down},
      {Key::up, Verb::ccw},
      {Key::w, Verb::ccw},
      {Key::z, Verb::ccw},
      {Key::pad_south, Verb::ccw},
      {Key::x, Verb::cw},
      {Key::pad_east, Verb::cw},
      {Key::space, Verb::drop},
      {Key::pad_up, Verb::drop},
  }};
  for (const auto& [bound, verb] : bindings) {
    if (bound == key) return verb;
  }
  return std::nullopt;
}

}  // namespace

bool Handling::input(const ui::Input& input, double cell_size) {
  if (input.kind == ui::Input::Kind::key_up) lift(input.key);
  if (input.kind == ui::Input::Kind::pointer_leave) swipe_.reset();
  if (input.is_pointer()) return input.touch && follow_finger(input, cell_size);
  return input.presses(input.key) && press(input.key);
}

bool Handling::press(ui::Key key) {
  const std::optional<Verb> verb = verb_of(key);
  if (!verb) return false;
  if (verb == Verb::drop) return drop(), true;
  lift(key);
  held_.push_back({key, *verb});
  if (verb == Verb::down) down_ticks_ = 0;
  if (verb == Verb::left || verb == Verb::right) side_ticks_ = 0;
  give_(*verb);
  return true;
}

void Handling::lift(ui::Key key) {
  const std::optional<Verb> side = held_side();
  std::erase_if(held_, [key](const Held& held) { return held.key == key; });
  // The earlier direction takes over after the usual delay, so that a rolled finger does not overshoot.
  if (held_side() != side) side_ticks_ = 0;
}

std::optional<Verb> Handling::held_side() const {
  const auto latest = std::find_if(held_.rbegin(), held_.rend(), [](const Held& held) {
    return held.verb == Verb::left || held.verb == Verb::right;
  });
  return latest == held_.rend() ? std::nullopt : std::optional(latest->verb);
}

void Handling::drop() {
  if (drop_guard_ticks_ == 0) give_(Verb::drop);
}

// A drag slides or lowers the piece, a tap turns it, and a flick downward drops it.
bool Handling::follow_finger(const ui::Input& input, double cell_size) {
  if (input.is_press()) swipe_ = Swipe{input.at, input.at};
  if (!swipe_) return false;
  Swipe& swipe = *swipe_;
  const Vec2 travel = input.at - swipe.start;
  const bool goes_down = travel.y > 2 * std::abs(travel.x);
  while (!goes_down && std::abs(input.at.x - swipe.anchor.x) >= cell_size) {
    const bool right = input.at.x > swipe.anchor.x;
    swipe.anchor = {swipe.anchor.x + (right ? cell_size : -cell_size), input.at.y};
    give_(right ? Verb::right : Verb::left);
  }
  for (; input.at.y - swipe.anchor.y >= cell_size; swipe.anchor.y += cell_size) give_(Verb::down);
  swipe.has_moved = swipe.has_moved || length(travel) > cell_size / 2;

  if (input.kind != ui::Input::Kind::pointer_up) return true;
  if (!swipe.has_moved) give_(Verb::ccw);
  if (goes_down && travel.y > 2 * cell_size && swipe.ticks <= longest_flick) drop();
  swipe_.reset();
  return true;
}

void Handling::tick() {
  drop_guard_ticks_ = std::max(drop_guard_ticks_ - 1, 0);
  if (swipe_) ++swipe_->ticks;
  if (const auto side = held_side();
      side && ++side_ticks_ >= repeat_delay && (side_ticks_ - repeat_delay) % repeat_interval == 0) {
    give_(*side);
  }
  const bool holds_down =
      std::any_of(held_.begin(), held_.end(), [](const Held& held) { return held.verb == Verb::down; });
  if (holds_down && ++down_ticks_ % down_interval == 0) give_(Verb::down);
}

void Handling::release() {
  held_.clear();
  swipe_.reset();
}

void Handling::piece_locked_by_itself() { drop_guard_ticks_ = drop_guard; }

}  // namespace quarters::blocks
