#pragma once

#include "shell/display/run_display.hpp"

namespace quarters::shell {

// Plays a replay at any speed, and goes to any tick of it without holding up a frame.
class Deck {
 public:
  // The deck passes over most of a long wait before the player began.
  Deck(const App& app, Run& run, RunDisplay& display, int waited);

  // Where it is, or is on its way to.
  int tick() const { return destination_.value_or(run_.tick()); }
  int start() const { return start_; }
  int length() const { return run_.recorded_ticks(); }
  int ticks_per_second() const { return run_.info().ticks_per_second; }
  bool is_at_end() const { return !destination_ && !run_.playing_back(); }
  bool is_playing() const { return is_playing_ && !is_at_end(); }
  double speed() const;

  // At the end of the replay, this starts it again.
  void play_or_pause();
  void go_to(int tick);
  void step(int ticks);
  // Doubles or halves it, from a quarter to 16 times.
  void change_speed(int steps);
  // Goes on from the fastest to the slowest.
  void next_speed();
  void animate(double seconds);

 private:
  const App& app_;
  Run& run_;
  RunDisplay& display_;
  int start_ = 0;
  std::optional<int> destination_;
  int doublings_ = 0;
  bool is_playing_ = true;
};

}  // namespace quarters::shell
