#pragma once

#include "games/blocks/sim/reach.hpp"

// The Tetris Bot Protocol, by which a game and a bot that are separate programs talk.
namespace quarters::blocks::tbp {

// Where a piece is to lock. A hold is not named: it follows from the piece's kind.
struct Move {
  Piece piece;
  Spin spin = Spin::none;
};

// All that the protocol tells a bot of its game. Each side keeps one, and plays the same moves on it.
struct Situation {
  Well well;
  // Letters, beginning with that of the piece in play.
  std::string queue;
  std::optional<Kind> hold;
  Streak streak;

  static Situation of(const Player& player);
  // With no piece, if the queue is empty or its first has no room.
  Player player() const;

  // Returns false, and changes nothing, if the piece is not to be had or does not fit.
  bool play(const Move& move);
  // Whether the other is the same but for more pieces at the end of its queue.
  bool grows_into(const Situation& other) const;
};

// The landing on the move's cells: with its spin if there is one, since games differ in what they call a
// spin.
std::optional<Landing> landing_for(const Move& move, Kind in_play, std::span<const Landing> landings);

}  // namespace quarters::blocks::tbp
