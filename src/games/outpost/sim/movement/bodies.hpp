#pragma once

#include <span>
#include <vector>

#include "games/outpost/sim/movement/sieve.hpp"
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
  std::int8_t player = 0;
  // The first player of its team.
  std::int8_t team = 0;
  Stance stance = Stance::idle;
  // The unit has been held up for so long that it squeezes past standing friends as it does past walking
  // ones.
  bool presses = false;
  // The next point of its route is within a stride.
  bool gets_there = false;
  // It walks, and does not sit this tick out.
  bool steps = false;

  // Whether they started within so many tiles, or that much further for large ones.
  bool started_within(double tiles, const Body& other) const {
    const double reach = tiles + excess + other.excess;
    return length_squared(other.start - start) < reach * reach;
  }
  bool walks() const { return stance == Stance::walking; }
  bool blocks(const Body& other) const { return team != other.team || stance == Stance::firm; }
};

using BodyList = std::span<const Body* const>;

// The solid units of one tick, sorted by the square that they are in, so that neighbours lie together in
// memory. The squares wrap round a table whose size follows the number of units, not that of the map.
class Bodies {
 public:
  // The side of a square, and how far apart two bodies see each other. Each adds its `excess` to the latter.
  static constexpr double sight = 1.25;

  // `legions` is `World::legions`.
  void gather(std::vector<Thing>& things, int tick, std::uint8_t legions);
  // The flying units that are not on their way anywhere, which have no bodies.
  const std::vector<Thing*>& hovering() const { return hovering_; }
  // Square by square and row by row. Unlike the table's order, this owes nothing to units that are far away.
  const std::vector<Body*>& in_turn() const { return in_turn_; }
  static bool goes_before(const Body& one, const Body& other);

  // These two return the others that started within its sight. A list lasts until the next is asked for.
  BodyList neighbours_of(const Body& body) { return in_sight_of(body, false); }
  // Only those that can bear on its step: not the friends who go its way and are too far off to touch it.
  BodyList neighbours_of_walker(const Body& body) { return in_sight_of(body, true); }
  // Those that started in the squares round it, and have come within so many tiles of it.
  BodyList now_within(double tiles, const Body& body);

 private:
  // Where a body is, as much as sorting needs.
  struct Whereabouts {
    std::uint16_t x;
    std::uint16_t y;
    // Its index in `sorted_`.
    unsigned index;
  };

  static std::uint16_t square_of(double along) {
    return static_cast<std::uint16_t>(static_cast<int>(along * (1 / sight)));
  }
  unsigned slot_of(unsigned x, unsigned y) const { return (y * stride_ + x) & (slots_ - 1); }
  void sort_into_slots();
  void sort_turns_by(std::uint16_t Whereabouts::*axis);
  std::size_t sift(const Sieve::Search& search, const Body& body);
  template <class Test>
  BodyList those_sifted(const Sieve::Search& search, const Body& body, Test passes);
  BodyList in_sight_of(const Body& body, bool minds_flock);

  unsigned slots_ = 0;
  unsigned stride_ = 0;
  double most_excess_ = 0;
  double most_speed_ = 0;
  // For each slot, where its bodies begin.
  std::vector<Sieve::Index> firsts_;
  std::vector<Body> unsorted_;
  std::vector<Body> sorted_;
  Sieve sieve_;
  std::vector<Whereabouts> whereabouts_;
  std::vector<Whereabouts> spare_whereabouts_;
  std::vector<unsigned> counts_;
  std::vector<Body*> in_turn_;
  std::vector<Sieve::Index> sifted_;
  std::vector<const Body*> neighbours_;
  std::vector<Thing*> hovering_;
};

}  // namespace quarters::outpost
