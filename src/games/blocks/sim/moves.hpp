#pragma once

#include <optional>
#include <span>

#include "games/blocks/sim/well.hpp"

// How a piece enters, moves and turns, and what counts as a spin.
namespace quarters::blocks {

enum class Verb {
  left,
  right,
  down,
  drop,
  cw,
  ccw,
  flip,
  hold,
  place,
  target,
  forfeit,
  garbage,
  round,
  retry
};
Names names_of(Verb tag);

enum class IKicks { srs, symmetric };
Names names_of(IKicks tag);

// A `simple` half turn tries its own place and one row up. A `full` one tries six places.
enum class HalfTurns { simple, full, off };
Names names_of(HalfTurns tag);

// Another piece than a T spins if it was turned into a place that it cannot leave by a step.
enum class Spins { t, all_mini, all, none };
Names names_of(Spins tag);

// How modern pieces move in a game, as far as its settings and level decide.
struct Movement {
  IKicks i_kicks = IKicks::srs;
  HalfTurns half_turns = HalfTurns::simple;
  Spins spins = Spins::t;
  // The piece falls to the floor after every move.
  bool is_instant = false;

  friend bool operator==(const Movement&, const Movement&) = default;
};

// Clockwise; 0 for a verb that is no turn.
constexpr int quarter_turns_of(Verb verb) {
  return verb == Verb::cw ? 1 : verb == Verb::flip ? 2 : verb == Verb::ccw ? 3 : 0;
}

// The offsets that a turn by 1, 2 or 3 clockwise quarters tries, in order and with y down.
// The first is (0, 0).
std::span<const Cell> kicks_of(const Piece& piece, int quarter_turns, Movement movement = {});
inline constexpr int last_kick = 4;

struct Moved {
  Piece piece;
  // For a turn, the index of the offset that it took.
  std::optional<int> kick;
};

// The piece after a step or a turn; nothing if that is blocked, or the verb is neither.
std::optional<Moved> try_move(const Well& well, const Piece& piece, Verb verb, Movement movement = {});

// A new piece where it comes into play; nothing if it has no room.
std::optional<Piece> entering(const Well& well, Kind kind, Rules rules);

enum class Spin { none, mini, full };
Names names_of(Spin tag);

// What locking the piece there would count as. `kick` is that of its last move.
Spin spin_of(const Well& well, const Piece& piece, std::optional<int> kick, Movement movement = {});

}  // namespace quarters::blocks
