#pragma once

#include <deque>

#include "games/tether/bot/effort.hpp"
#include "games/tether/sim/sim.hpp"

namespace quarters::tether {

// Spreads from the head through every pixel that fixed shapes leave empty. A head that touches nothing
// only ever passes from one such pixel to the next, so where the flood cannot go, no run can.
class Flood {
 public:
  explicit Flood(const Sim& from);

  // Spreads a little, and returns whether it is finished.
  bool advance(Effort& effort);
  bool reached_goal() const { return reached_goal_; }

 private:
  void enter(Cell pixel);

  const Mask& walls_;
  Goal goal_;
  std::vector<bool> wet_;
  std::deque<Cell> front_;
  bool reached_goal_ = false;
};

}  // namespace quarters::tether
