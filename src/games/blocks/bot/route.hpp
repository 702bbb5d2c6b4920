#pragma once

#include <vector>

#include "games/blocks/sim/state.hpp"

namespace quarters::blocks::bot {

// Where a piece is to lock, and as what.
struct Target {
  Piece piece;
  Spin spin = Spin::none;

  void describe(Fields& fields);
};

// What a player would do with one press: a step, a turn, or `down` held for some rows.
struct Stroke {
  Verb verb = Verb::left;
  int times = 1;
};

// Whether a drop would lock the player's piece on the target's cells, with its spin or a better one.
bool is_lined_up(const Player& player, const Target& target, Movement movement = {});

// Few strokes that line the player's piece up; nothing if none do.
std::optional<std::vector<Stroke>> route_to(const Player& player, const Target& target,
                                            Movement movement = {});

}  // namespace quarters::blocks::bot
