#pragma once

#include "learning/blocks/spreading.hpp"

namespace quarters::learning::for_blocks {

// The keys that take a piece to a resting place. `place` searches the whole well, which costs a hundred times
// what most placements need: a turn, a shift and a drop. For the others this goes back from the place, wave
// by wave and by the game's own moves, until it meets one of those.
class Keystrokes {
 public:
  // The gravity must not be instant.
  Keystrokes(const Well& well, const bot::Shapes& shapes, const Piece& start, Movement movement)
      : well_(well), shapes_(shapes), start_(start), movement_(movement) {}

  // Finds the way with the best spin of a T, and returns that; nothing if it finds no way.
  std::optional<Spin> find(const bot::Placement& target);
  // All of that way but its drop.
  std::span<const Verb> keys() const { return std::span(keys_).subspan(first_); }
  // Whether a T could spin there, if some turn led to it.
  bool may_spin(const bot::Placement& target) const;

 private:
  struct Move {
    Piece from;
    Verb key = Verb::down;
    Spin spin = Spin::none;
  };

  // A way is written from its end. Each of these two adds all that leads to the place, if it can.
  bool go_straight_to(const Piece& piece);
  bool go_back_from(Piece piece);
  void press_before(Verb key, int times = 1);
  // The wave that first reached it, or the number of waves if none did.
  std::size_t wave_of(const Piece& piece);
  // From a place that was reached before that wave; of several, the one with the best spin.
  std::optional<Move> turn_into(const Piece& piece, std::size_t wave);

  const Well& well_;
  const bot::Shapes& shapes_;
  Piece start_;
  Movement movement_;
  // Few ways need the waves, so they are found when they are first asked for.
  Waves waves_;
  std::array<Verb, 256> keys_;
  std::size_t first_ = keys_.size();
};

}  // namespace quarters::learning::for_blocks
