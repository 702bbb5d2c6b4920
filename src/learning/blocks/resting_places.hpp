#pragma once

#include "games/blocks/sim/sim.hpp"
#include "learning/blocks/spreading.hpp"

namespace quarters::learning::for_blocks {

// Where the piece in play can be locked, and the one that a hold brings. A place is numbered by its layer,
// whether it needs the hold, its turns and its leftmost column. Of those that share the last three, the
// highest is in layer 0.
class RestingPlaces {
 public:
  static constexpr int layers = 3;
  static constexpr int in_a_layer = 2 * 4 * Well::width;
  static constexpr int count = layers * in_a_layer;

  static bool holds(int number) { return number % in_a_layer >= in_a_layer / 2; }

  void find(const Sim& sim, int seat, const PieceShapes& shapes, bool may_hold);
  // A flag for each number.
  void write_mask(std::int8_t* mask) const;
  // With no spin worked out.
  std::optional<bot::Placement> at(int number) const;
  // Where the piece for that place is, or comes into play.
  const Piece& start_of(int number) const { return starts_[holds(number) ? 1 : 0]; }
  Movement movement() const { return movement_; }

 private:
  void add(std::size_t hold, const bot::Placement& place);

  // Both are by whether it is held.
  std::array<Piece, 2> starts_;
  std::array<Column, in_a_layer + columns_in_a_vector> columns_;
  Movement movement_;
};

}  // namespace quarters::learning::for_blocks
