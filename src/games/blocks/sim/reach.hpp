#pragma once

#include "games/blocks/sim/state.hpp"

// Where the piece in play can be locked, by an exact search through the game's own moves.
namespace quarters::blocks {

bool can_hold(const Setup& setup, const Player& player);

struct Landing {
  Piece piece;
  // The piece is the one that `hold` brings.
  bool hold = false;
  Spin spin = Spin::none;

  // Its cells go by row and then by column.
  Spot spot() const;
};

// Each distinct set of resting cells, once for each spin that it can be locked as. Those without a hold come
// first.
std::vector<Landing> landings_of(const Setup& setup, const Player& player);

// The commands that lock a piece there: a hold if need be, the route with the fewest `down`s and then the
// fewest commands, and a drop. Empty if there is no such route.
std::vector<Verb> verbs_to(const Setup& setup, const Player& player, const Spot& spot);

}  // namespace quarters::blocks
