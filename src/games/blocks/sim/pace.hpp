#pragma once

#include "games/blocks/sim/setup.hpp"

// How fast a game goes, by its level and its clock.
namespace quarters::blocks {

inline constexpr int lines_per_level = 10;
// Modern gravity grows no further.
inline constexpr int fastest_level = 20;

// Gravity is timed in millionths of a tick, since a modern row takes no whole number of them.
inline constexpr int fall_time_per_tick = 1'000'000;
int fall_time_per_row(Rules rules, int level);

struct Pace {
  // 0 where there is no gravity.
  int fall_time_per_row = 0;
  bool is_instant = false;
  // 0 where only a drop locks a piece.
  int lock_ticks = 0;
  int entry_ticks = 0;
};

Pace pace_of(const Setup& setup, int level);
Movement movement_of(const Setup& setup, int level);

// In a match and in `survival` the level follows the clock, so that clearing lines is never punished.
inline bool is_levelled_by_time(const Setup& setup) {
  return setup.is_match() || setup.mode == Mode::survival;
}
// The ticks that such a level lasts; 0 if it lasts for ever.
int ticks_per_level(const Setup& setup);

// These three go by the ticks since the round began.
int attack_percent(const Setup& setup, int ticks);
bool is_sudden_death(const Setup& setup, int ticks);
// The rows that sudden death sends to every board at that tick.
int sudden_death_rows(const Setup& setup, int ticks);

}  // namespace quarters::blocks
