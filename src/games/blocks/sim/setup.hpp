#pragma once

#include "core/game.hpp"
#include "games/blocks/sim/scoring.hpp"
#include "games/blocks/sim/settings.hpp"

namespace quarters::blocks {

enum class Mode {
  endless,
  marathon,
  sprint,
  ultra,
  dig,
  zen,
  puzzle,
  versus,
  cheese,
  master,
  survival,
  drill
};
Names names_of(Mode tag);

// Only versus differs between the versions of the rules.
inline constexpr int rules_version = 2;
inline constexpr int ticks_per_second = 60;
inline constexpr int strongest = 8;
inline constexpr int most_boards = 16;
inline constexpr int most_rounds = 99;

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

// What the mode `drill` practises. None has gravity, and none keeps a best.
struct Drill {
  // `finesse` sets each piece a target in an empty well, and `stacking` leaves the place to the player.
  enum class Type { finesse, stacking, opener, perfect_clear };
  // Rows that rest on the floor, as the well is when the page comes up. Letters are the cells to fill.
  using Page = std::vector<std::string>;
  static constexpr std::size_t most_pages = 50;

  Type type = Type::finesse;
  // The length of a drill that counts keys.
  int pieces = 50;
  // An opener's.
  std::vector<Page> pages;

  bool counts_keys() const { return type == Type::finesse || type == Type::stacking; }

  friend bool operator==(const Drill&, const Drill&) = default;
  void describe(Fields& fields);
};
Names names_of(Drill::Type tag);

struct Setup : SetupBase {
  Setup() { version = rules_version; }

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
  Drill drill;
  // In versus, the strength of the bot in each seat. A seat of strength 0 is a person's.
  std::vector<int> seats{0, 2};
  // In versus, the rounds that win the match.
  int rounds = 1;
  // The settings that were chosen. `setting` gives the value in force.
  std::array<std::optional<int>, setting_count> custom{};

  int players() const { return mode == Mode::versus ? static_cast<int>(seats.size()) : 1; }
  int strength_of(int seat) const { return mode == Mode::versus ? seats[static_cast<std::size_t>(seat)] : 0; }
  bool is_set_position() const { return !queue.empty() || !board.empty() || hold; }
  bool goes_back() const { return mode == Mode::zen || mode == Mode::drill; }
  bool timed() const { return mode == Mode::sprint || mode == Mode::cheese; }
  bool scores_seconds() const { return mode == Mode::survival; }
  // Versus as it is now. Version 1's has two boards and one round, and its garbage arrives at once.
  bool is_match() const { return mode == Mode::versus && version > 1; }
  bool drills(Drill::Type type) const { return mode == Mode::drill && drill.type == type; }
  // Whether the pieces end with the queue, and must meet the `goal` by then.
  bool has_last_piece() const { return mode == Mode::puzzle || drills(Drill::Type::perfect_clear); }
  // Whether the lines that win are lines of garbage.
  bool digs() const { return mode == Mode::dig || mode == Mode::cheese; }
  // The lines that win the game, where any line counts.
  std::optional<int> lines_to_win() const;

  // Whether the mode and the rules let it be chosen.
  bool offers(Setting which) const;
  int usual(Setting which) const;
  int setting(Setting which) const {
    const std::optional<int>& chosen = custom[static_cast<std::size_t>(which)];
    return chosen && offers(which) ? *chosen : usual(which);
  }
  bool is_on(Setting which) const { return setting(which) != 0; }
  bool is_changed(Setting which) const { return setting(which) != usual(which); }
  void choose(Setting which, int value);
  // For a room: a match gets that many people in the place of its seats, unless it has as many. A plain
  // endless game becomes a match.
  void seat_people(int count);

  friend bool operator==(const Setup&, const Setup&) = default;
  void describe(Fields& fields);
  std::string contest() const;
};

}  // namespace quarters::blocks
