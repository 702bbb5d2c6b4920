#include "games/blocks/play/handling.hpp"

#include <utility>

namespace quarters::blocks {
namespace {

constexpr double drop_guard = 200;
// A held key waits so long before it moves a new piece, since it is often let go together with the drop.
constexpr double entry_grace = 16;
// As long as the longest entry delay. An older tap was meant for a round that is over.
constexpr double early_tap_life = 1000;

bool is_sideways(Verb verb) { return verb == Verb::left || verb == Verb::right; }

}  // namespace

void Handling::press(ui::Key key, Verb verb) {
  greet_new_piece();
  lift(key);
  if (is_sideways(verb)) side_due_ = now_ + timing_.repeat_delay;
  if (verb == Verb::down) down_due_ = now_ + timing_.soft_drop_interval;
  held_.push_back({key, verb});
  tap(verb);
  run_to(now_);
}

void Handling::tap(Verb verb) {
  greet_new_piece();
  if (awaits_piece_ && (verb == Verb::hold || quarter_turns_of(verb) > 0)) {
    kept_.push_back({verb, now_});
  } else if (verb != Verb::drop || now_ >= no_drop_until_) {
    act(verb);
  }
}

void Handling::act(Verb verb) {
  const bool cuts = give_(verb) && !is_sideways(verb) && verb != Verb::down;
  if (cuts && timing_.repeat_cut > 0) side_due_ = std::max(side_due_, now_ + timing_.repeat_cut);
}

// A piece that follows the last at once gets no early keys: one that is still down was meant for the last.
void Handling::greet_new_piece() {
  const bool has_piece = has_piece_();
  if (!std::exchange(awaits_piece_, !has_piece) || !has_piece) return;
  if (!early_verbs(true).empty()) act(Verb::hold);
  for (const Verb turn : early_verbs(false)) act(turn);
  kept_.clear();
}

std::vector<Verb> Handling::early_verbs(bool of_hold) const {
  const Early early = of_hold ? early_.hold : early_.turn;
  const auto suits = [&](Verb verb) { return of_hold ? verb == Verb::hold : quarter_turns_of(verb) > 0; };
  std::vector<Verb> verbs;
  for (const Kept& kept : kept_) {
    if (early == Early::tap && suits(kept.verb) && (now_ - kept.at <= early_tap_life || is_down(kept.verb)))
      verbs.push_back(kept.verb);
  }
  for (const Held& held : held_) {
    if (early == Early::held && suits(held.verb)) verbs = {held.verb};
  }
  return verbs;
}

void Handling::release() {
  held_.clear();
  kept_.clear();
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

bool Handling::is_down(Verb verb) const {
  return std::any_of(held_.begin(), held_.end(), [verb](const Held& held) { return held.verb == verb; });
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
  greet_new_piece();
  const std::optional<Verb> side = held_side();
  // Sideways comes first after each row, so that an instant fall still slips under an overhang.
  while ((side && repeat(*side, side_due_, timing_.repeat_interval)) ||
         (is_down(Verb::down) && repeat(Verb::down, down_due_, timing_.soft_drop_interval))) {
  }
}

void Handling::piece_locked(bool by_itself) {
  if (by_itself) no_drop_until_ = now_ + drop_guard;
  side_due_ = std::max(side_due_, now_ + entry_grace);
  down_due_ = std::max(down_due_, now_ + entry_grace);
}

}  // namespace quarters::blocks
