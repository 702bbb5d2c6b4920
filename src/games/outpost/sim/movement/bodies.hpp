#pragma once

#include <span>
#include <vector>

#include "games/outpost/sim/state.hpp"

namespace quarters::outpost {

// A `firm` unit is walked round, and an `idle` one is pushed aside by friends.
enum class Stance : std::uint8_t { idle, firm, walking };

// What the neighbours of a solid unit need to know of it.
struct Body {
  Vec2 position;
  // Where it was before any body moved, so that it does not matter who steers first.
  Vec2 start;
  // The direction in which it means to walk.
  Vec2 way;
  double radius = 0;
  double stride = 0;
  // See `excess_of`.
  double excess = 0;
  Thing* unit = nullptr;
  int id = 0;
  // Its place in `Bodies::in_turn`.
  int turn = 0;
  std::int8_t player = 0;
  // The first player of its team.
  std::int8_t team = 0;
  Stance stance = Stance::idle;
  // The unit has been held up for so long that it squeezes past standing friends as it does past walking
  // ones.
  bool presses = false;
  // The next point of its route is within a stride.
  bool gets_there = false;

  // Whether they started within so many tiles, or that much further for large ones.
  bool started_within(double tiles, const Body& other) const {
    const double reach = tiles + excess + other.excess;
    return length_squared(other.start - start) < reach * reach;
  }
  bool walks() const { return stance == Stance::walking; }
  bool blocks(const Body& other) const { return team != other.team || stance == Stance::firm; }
};

// The solid units of one tick, sorted by the square that they are in, so that neighbours lie together in
// memory. The squares wrap round a table whose size follows the number of units, not that of the map.
class Bodies {
 public:
  // The side of a square, and how far apart two bodies see each other. Each adds its `excess` to the latter.
  static constexpr double sight = 1.25;

  void gather(std::vector<Thing>& things);
  // The flying units that are not on their way anywhere, which have no bodies.
  const std::vector<Thing*>& hovering() const { return hovering_; }
  // Square by square and row by row. Unlike the table's order, this owes nothing to units that are far away.
  const std::vector<Body*>& in_turn() const { return in_turn_; }
  std::span<const Body> all() const { return sorted_; }

  // Visits this body, every other that started within its sight, and some that did not.
  template <class Visit>
  void each_near(const Body& body, Visit visit) const {
    const auto visit_slots = [&](unsigned first, unsigned end) {
      for (const Body& other : all().subspan(firsts_[first], firsts_[end] - firsts_[first])) visit(other);
    };
    const unsigned middle = slot_of(body.start);
    const unsigned across = 2 * rings_ + 1;
    for (unsigned row = 0; row < across; ++row) {
      const unsigned first = (middle + (row - rings_) * stride_ - rings_) & (slots_ - 1);
      visit_slots(first, std::min(first + across, slots_));
      if (first + across > slots_) visit_slots(0, first + across - slots_);
    }
  }

 private:
  static unsigned square_of(double along) { return static_cast<unsigned>(along * (1 / sight)); }
  unsigned slot_of(Vec2 place) const {
    return (square_of(place.y) * stride_ + square_of(place.x)) & (slots_ - 1);
  }
  void sort_turns_by(double Vec2::*axis);

  unsigned slots_ = 0;
  unsigned stride_ = 0;
  // How many squares away a neighbour may be: two if any body is large.
  unsigned rings_ = 1;
  // For each slot, where its bodies begin.
  std::vector<unsigned> firsts_;
  std::vector<Body> unsorted_;
  std::vector<Body> sorted_;
  std::vector<Body*> in_turn_;
  std::vector<Body*> spare_turns_;
  std::vector<unsigned> counts_;
  std::vector<Thing*> hovering_;
};

}  // namespace quarters::outpost
