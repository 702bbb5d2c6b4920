#include "games/blocks/play/handling.hpp"

namespace quarters::blocks {
namespace {

constexpr double drop_guard = 200;
// A held key waits so long before it moves a new piece, since it is often let go together with the drop.
constexpr double entry_grace = 16;

bool is_sideways(Verb verb) { return verb == Verb::left || verb == Verb::right; }

}  // namespace

void Handling::press(ui::Key key, Verb verb) {
  lift(key);
  if (is_sideways(verb)) side_due_ = now_ + timing_.repeat_delay;
  if (verb == Verb::down) down_due_ = now_ + timing_.soft_drop_interval;
  if (is_sideways(verb) || verb == Verb::down) held_.push_back({key, verb});
  tap(verb);
  run_to(now_);
}

void Handling::tap(Verb verb) {
  if (verb != Verb::drop || now_ >= no_drop_until_) give_(verb);
}

void Handling::lift(ui::Key key) {
  const std::optional<Verb> side = held_side();
  std::erase_if(held_, [key](const Held& held) { return held.key == key; });
  // The earlier direction takes over after the usual delay, so that a rolled finger does not overshoot.
  if (held_side() != side) side_due_ = now_ + timing_.repeat_delay;
}

std::optional<Verb> Handling::held_side() const {
  const auto latest =
      std::find_if(held_.rbegin(), held_.rend(), [](const Held& held) { return is_sideways(held.verb); });
  return latest == held_.rend() ? std::nullopt : std::optional(latest->verb);
}

bool Handling::holds_down() const {
  return std::any_of(held_.begin(), held_.end(), [](const Held& held) { return held.verb == Verb::down; });
}

bool Handling::repeat(Verb verb, double& due, int interval) {
  if (due > now_) return false;
  if (give_(verb)) {
    due += interval;
    return true;
  }
  // A blocked key stays charged, and saves up no more than one move.
  due = now_;
  return false;
}

void Handling::run_to(double time) {
  now_ = std::max(now_, time);
  const std::optional<Verb> side = held_side();
  // Sideways comes first after each row, so that an instant fall still slips under an overhang.
  while ((side && repeat(*side, side_due_, timing_.repeat_interval)) ||
         (holds_down() && repeat(Verb::down, down_due_, timing_.soft_drop_interval))) {
  }
}

void Handling::piece_locked(bool by_itself) {
  if (by_itself) no_drop_until_ = now_ + drop_guard;
  side_due_ = std::max(side_due_, now_ + entry_grace);
  down_due_ = std::max(down_due_, now_ + entry_grace);
}

}  // namespace quarters::blocks
