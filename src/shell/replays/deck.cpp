#include "shell/replays/deck.hpp"

namespace quarters::shell {
namespace {

constexpr int fewest_doublings = -2;
constexpr int most_doublings = 4;
constexpr int work_milliseconds = 30;

}  // namespace

Deck::Deck(const App& app, Run& run, RunDisplay& display, int waited)
    : app_(app), run_(run), display_(display) {
  // A game's own countdown is shorter than this.
  if (waited <= 3 * ticks_per_second()) return;
  start_ = waited - ticks_per_second();
  go_to(start_);
}

double Deck::speed() const { return std::ldexp(1.0, doublings_); }

void Deck::play_or_pause() {
  is_playing_ = !is_playing();
  if (is_at_end()) go_to(0);
}

void Deck::go_to(int tick) { destination_ = std::clamp(tick, start_, length()); }

void Deck::step(int ticks) {
  is_playing_ = false;
  if (ticks != 1 || destination_) return go_to(tick() + ticks);
  if (!run_.playing_back()) return;
  display_.tick();
  display_.animate(1.0 / ticks_per_second());
}

void Deck::change_speed(int steps) {
  doublings_ = std::clamp(doublings_ + steps, fewest_doublings, most_doublings);
}

void Deck::next_speed() { doublings_ = doublings_ == most_doublings ? fewest_doublings : doublings_ + 1; }

void Deck::animate(double seconds) {
  if (seconds == 0) return;
  const std::function<bool()> has_time = app_.time_limit(work_milliseconds);
  if (destination_) {
    if (run_.seek(*destination_, has_time)) destination_.reset();
    display_.view().jumped();
  } else if (is_playing_) {
    display_.set_silent(speed() > 2);
    for (int ticks = display_.session().clock().ticks_after(seconds, speed());
         ticks > 0 && run_.playing_back(); --ticks) {
      display_.tick();
      if (speed() > 1 && !has_time()) break;
    }
  }
  run_.take_refusals();
  // A camera goes at its own pace, even while the game stands still.
  if (display_.view().pans() || is_at_end()) return display_.animate(seconds);
  if (is_playing_) display_.animate(std::min(seconds * speed(), TickClock::longest_gap));
}

}  // namespace quarters::shell
