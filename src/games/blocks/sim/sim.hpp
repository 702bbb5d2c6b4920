#pragma once

#include "core/random.hpp"
#include "games/blocks/sim/setup.hpp"
#include "games/blocks/sim/well.hpp"

namespace quarters::blocks {

inline constexpr int blink_ticks = 12;
inline constexpr int lines_per_level = 10;

enum class Verb { left, right, down, drop, cw, ccw, flip, hold };
Names names_of(Verb tag);

struct Command {
  Verb verb = Verb::left;

  void describe(Fields& /*fields*/) {}
};

struct Event {
  enum class Type { shifted, turned, dropped, landed, scored, cleared, levelled, lost };

  Type type = Type::shifted;
  // Where it locked, for `dropped` and `landed`.
  Piece piece;
  // The rows that it dropped, or that were full.
  int rows = 0;
  int points = 0;
};

struct State {
  Status status = Status::playing;
  Well well;
  std::optional<Piece> piece;
  Kind next = Kind::i;
  int dealt = 0;
  int ticks_since_fall = 0;
  int blink_ticks_left = 0;
  std::int64_t score = 0;
  int lines = 0;
  int level = 1;
  Random random;

  void describe(Fields& fields);
};

int ticks_per_row(int level);

// The piece after a move or a turn, whether or not there is room for it.
Piece after(Verb verb, const Piece& piece);

class Sim {
 public:
  static constexpr GameInfo info{.name = "blocks", .version = 1, .ticks_per_second = 60};
  using Setup = blocks::Setup;
  using Command = blocks::Command;
  using Event = blocks::Event;

  explicit Sim(const Setup& setup);

  static int players() { return 1; }
  void apply(int player, const Command& command, Report<Event>& report);
  void step(Report<Event>& report);
  Result result() const;
  const State& state() const { return state_; }
  void show(Fields& fields, ViewRequest request) const;

 private:
  Kind deal();
  void bring_next_piece(Report<Event>& report);
  void lock(const Piece& piece, Report<Event>& report);

  Setup setup_;
  State state_;
};

}  // namespace quarters::blocks
