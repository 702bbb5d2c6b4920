#pragma once

#include <variant>

#include "games/blocks/sim/moves.hpp"

namespace quarters::blocks {

// Where `place` locks a piece.
struct Spot {
  // In any order.
  Cells cells{};
  // The piece is the one that `hold` brings.
  bool hold = false;
  // Without one, the best spin that those cells allow.
  std::optional<Spin> spin;

  friend bool operator==(const Spot&, const Spot&) = default;
  void describe(Fields& fields);
};

// How a board picks whom to attack: each in turn, by chance, its last attacker, the highest stack, the one
// who has sent most, or one that the player names.
enum class Aim { even, random, payback, weakest, leader, chosen };
Names names_of(Aim tag);

// What `target` sets. A seat alone means `chosen`, and an aim alone lets the rules pick the seat.
struct Aiming {
  std::optional<Aim> aim;
  std::optional<int> to;

  friend bool operator==(const Aiming&, const Aiming&) = default;
  void describe(Fields& fields);
};

// Why a seat gave up the match. All but `left` are the faults of an outside program.
enum class Forfeit { left, crashed, hung, impossible_move, bad_message, refused_rules };
Names names_of(Forfeit tag);

// What `garbage` brings to a board.
struct Attack {
  int from = 0;
  int rows = 0;
  // The tick at which it was sent.
  int at = 0;
  // Its sender had then taken every attack that the receiver sent before this tick. Later ones crossed it.
  int seen = 0;

  friend bool operator==(const Attack&, const Attack&) = default;
  void describe(Fields& fields);
};

// What `round` tells a board.
struct RoundEnd {
  // The tick at which the round was decided.
  int at = 0;

  friend bool operator==(const RoundEnd&, const RoundEnd&) = default;
  void describe(Fields& fields);
};

struct Command {
  Verb verb = Verb::left;
  std::variant<std::monostate, Spot, Aiming, Forfeit, Attack, RoundEnd> detail{};

  static Command place(const Spot& spot) { return {Verb::place, spot}; }
  static Command target(const Aiming& aiming) { return {Verb::target, aiming}; }
  static Command forfeit(Forfeit why = Forfeit::left) { return {Verb::forfeit, why}; }
  static Command garbage(const Attack& attack) { return {Verb::garbage, attack}; }
  static Command round(int at) { return {Verb::round, RoundEnd{at}}; }

  // The detail, or a blank one if the command has none of that type.
  template <class Detail>
  Detail as() const {
    const Detail* held = std::get_if<Detail>(&detail);
    return held ? *held : Detail{};
  }

  friend bool operator==(const Command&, const Command&) = default;
  void describe(Fields& fields);
};

}  // namespace quarters::blocks
