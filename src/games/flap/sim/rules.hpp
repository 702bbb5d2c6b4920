#pragma once

#include <optional>
#include <string>

#include "core/game.hpp"

namespace quarters::flap {

inline constexpr Vec2 field_size{438, 600};
inline constexpr Rect bird_start{80, 300, 34, 24};
inline constexpr double pipe_width = 45;
inline constexpr double pipe_spacing = 200;
inline constexpr double first_pipe_x = 543;
// Every course can be flown by a player who leaves this many ticks between flaps.
inline constexpr int fair_flap_interval = 20;
inline constexpr int most_birds = 4;
inline constexpr int classic_rise_ticks = 11;
// The root of a classic fall's speed grows until it has passed this.
inline constexpr double classic_deepest_sink = 4;
inline constexpr int usual_classic_gap = 100;

enum class Rules { classic, modern };
Names names_of(Rules tag);

struct Setup : SetupBase {
  Rules rules = Rules::modern;
  // Fixes the height of every gap.
  std::optional<int> gap;
  // Each player has a bird, and all fly the same course.
  int players = 1;
  // The view shows the coming arc and can rewind, so no score counts.
  bool practice = false;

  void describe(Fields& fields);
  std::string contest() const;
  bool goes_back() const { return practice; }
  bool is_for_a_best() const { return players == 1 && !practice; }
};

// Classic rules with that gap, or without one the modern rules.
Setup standard_setup(std::optional<int> classic_gap);

// The bird's motion, which is all that a flap changes.
struct Flight {
  // The top of its box.
  double y = bird_start.y;
  // Pixels in the last tick, down positive.
  double velocity = 0;
  // Classic only: ticks of the hop still to come, and the root of the falling speed.
  int rise_ticks = 0;
  double sink = 1;

  void flap(Rules rules);
  void fly(Rules rules);
  Rect box() const { return {bird_start.x, y, bird_start.width, bird_start.height}; }
  void describe(Fields& fields);
};

struct Pipe {
  double x = 0;
  int gap_top = 0;
  int gap_bottom = 0;

  bool is_passed() const { return x + pipe_width < bird_start.x; }
  Rect upper() const { return {x, 0, pipe_width, static_cast<double>(gap_top)}; }
  Rect lower() const { return {x, static_cast<double>(gap_bottom), pipe_width, field_size.y - gap_bottom}; }
  void describe(Fields& fields);
};

// Pixels a tick after that many pipes.
inline double speed_after(int pipes_passed) { return std::min(120 + 2 * pipes_passed, 240) / 100.0; }

// Under modern rules only the round body touches: the circle in the middle of the box, which no tilt changes.
bool touches(Rules rules, const Rect& bird, const Pipe& pipe);

inline bool leaves_field(const Rect& bird) { return bird.y <= 0 || bird.bottom() >= field_size.y; }

}  // namespace quarters::flap
