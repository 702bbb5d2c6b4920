#pragma once

#include "core/game.hpp"
#include "core/random.hpp"
#include "games/blocks/sim/scoring.hpp"

namespace quarters::blocks {

inline constexpr int blink_ticks = 12;
inline constexpr int lines_per_level = 10;
inline constexpr int lock_ticks = 30;
inline constexpr int most_lock_resets = 15;

// Modern gravity grows no further.
inline constexpr int fastest_level = 20;

// Gravity is timed in millionths of a tick, since a modern row takes no whole number of them.
inline constexpr int fall_time_per_tick = 1'000'000;
int fall_time_per_row(Rules rules, int level);

// What has happened to the piece in play.
struct Flight {
  int fall_time = 0;
  int ticks_at_rest = 0;
  int lock_resets = 0;
  int lowest_row = Well::top;
  // The kick that its last move took, if that was a turn.
  std::optional<int> kick;

  void describe(Fields& fields);
};

struct Counts {
  // The pieces that have locked.
  int pieces = 0;
  // T-spins that cleared; in a puzzle, those that its goal asks for.
  int spins = 0;
  int fours = 0;
  int longest_combo = 0;
  // Rows of attack, with those that cancelled.
  int sent = 0;
  // Rows of garbage that have risen, and that were cleared.
  int risen = 0;
  int dug = 0;

  void describe(Fields& fields);
};

struct Player {
  Status status = Status::playing;
  Well well;
  std::optional<Piece> piece;
  Flight flight;
  // The letters of the pieces in preview: five, or one under classic rules. A puzzle's run out.
  std::string next;
  std::optional<Kind> hold;
  bool has_held = false;
  // What is left of the bag, dealt from the back.
  std::string bag;
  int dealt = 0;
  int blink_ticks_left = 0;
  std::int64_t score = 0;
  int lines = 0;
  int level = 1;
  Streak streak;
  // Batches of garbage, oldest first. They rise when a piece locks and clears nothing.
  std::vector<int> incoming;
  Counts counts;
  Random piece_random;
  Random garbage_random;

  int incoming_rows() const;
  void describe(Fields& fields);
};

struct State {
  int ticks = 0;
  // Only `dig` uses this countdown.
  int ticks_to_garbage = 0;
  std::vector<Player> players;

  void describe(Fields& fields);
};

}  // namespace quarters::blocks
