#pragma once

#include "core/game.hpp"
#include "games/blocks/sim/scoring.hpp"

namespace quarters::blocks {

enum class Mode { endless, marathon, sprint, ultra, dig, zen, puzzle, versus };
Names names_of(Mode tag);

inline constexpr int marathon_lines = 150;
inline constexpr int sprint_lines = 40;
inline constexpr int ultra_ticks = 120 * 60;
inline constexpr int dig_rows = 100;
inline constexpr int strongest = 5;

// What a setup may hold. Lengths are in characters.
inline constexpr std::size_t longest_name = 200;
inline constexpr std::size_t longest_queue = 100'000;
inline constexpr Limits level_limits = between(1, 99);
inline constexpr Limits goal_limits = between(0, 10'000);

// The fewest ticks that the bot may take over a piece, at a strength from 1 to `strongest`.
int ticks_per_piece(int strength);

// A T-spin that clears: any mini, or a full one of so many lines.
enum class SpinKind { mini, one_line, two_lines, three_lines };
Names names_of(SpinKind tag);

// What solves a puzzle. Every part that is given must be met.
struct Goal {
  int lines = 0;
  // The number of T-spins that must clear lines; at least one if `spin` is given.
  int spins = 0;
  // Only spins of this kind count.
  std::optional<SpinKind> spin;
  // The last piece leaves the well empty.
  bool empty = false;

  int spins_needed() const { return std::max(spins, spin ? 1 : 0); }
  bool counts_spin(const Clear& clear) const;

  friend bool operator==(const Goal&, const Goal&) = default;
  void describe(Fields& fields);
};

struct Setup : SetupBase {
  Rules rules = Rules::modern;
  Mode mode = Mode::endless;
  int level = 1;
  // Pieces dealt first, in capitals. A puzzle has no others.
  std::string queue;
  // Rows that rest on the floor, top one first, in capitals.
  std::vector<std::string> board;
  // A piece that is held from the start.
  std::optional<Kind> hold;
  std::string name;
  Goal goal;
  // In versus, the strength of the bot in seat 1, and of the one in seat 0. A seat of strength 0 is a
  // person's.
  int opponent = 2;
  int strength = 0;

  int players() const { return mode == Mode::versus ? 2 : 1; }
  int strength_of(int player) const { return mode != Mode::versus ? 0 : player == 0 ? strength : opponent; }
  bool is_set_position() const { return !queue.empty() || !board.empty() || hold; }
  bool timed() const { return mode == Mode::sprint; }
  // The lines that win the game, in a mode that has such a number.
  std::optional<int> lines_to_win() const;

  friend bool operator==(const Setup&, const Setup&) = default;
  void describe(Fields& fields);
  std::string contest() const;
};

}  // namespace quarters::blocks
