#pragma once

#include "games/tether/bot/planner.hpp"

namespace quarters::tether {

// Decides when to make each move and when to wait, so that no moving shape meets any part of the string.
// A depth-first search over (moves made, ticks gone) that moves whenever it can, which is also the quickest.
class Scheduler {
 public:
  // `margin` is the room to leave beyond what a touch needs.
  Scheduler(const Sim& from, const DistanceField& distances, std::vector<Move> moves, double margin);

  // Does a little of the search, and returns whether it is finished.
  bool advance(Effort& effort);
  // The target for each tick, as far as it got.
  std::vector<Vec2> targets() const;
  // What stopped it, if anything did.
  const std::optional<Trouble>& trouble() const { return trouble_; }

 private:
  // The string after some number of moves.
  struct Posture {
    // Every `stride_`th one, and none if no shape ever comes near.
    std::vector<Vec2> points;
    Rect bounds;
    // The first tick at which the search came here, and which ticks from then on it has tried.
    int first_tick = 0;
    std::vector<bool> tried;
  };
  // The step at index n of a path is where the string is after n ticks.
  struct Step {
    enum class Next { move, wait, retreat };

    std::size_t posture = 0;
    Next next = Next::move;
  };

  int keys_at(std::size_t posture) const {
    return posture == 0 ? from_.state().keys_held : moves_[posture - 1].keys_held;
  }
  void add_posture(Effort& effort);
  bool search(Effort& effort);
  // Where a shape meets the string during the tick that ends at `tick`.
  std::optional<Vec2> contact(std::size_t posture, int tick, Effort& effort) const;

  const Sim& from_;
  const DistanceField& distances_;
  std::vector<Move> moves_;
  double margin_;
  std::size_t stride_;
  // The longest wait that is worth trying.
  int patience_;

  Walker walker_;
  String string_;
  std::vector<Posture> postures_;
  std::vector<Step> path_{Step{}};
  std::vector<Step> furthest_{Step{}};
  // How much of `path_` is the same as `furthest_`.
  std::size_t shared_ = 1;
  std::optional<Trouble> trouble_;
};

}  // namespace quarters::tether
