#pragma once

#include <vector>

#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {

// Turns each piece, slides it and drops it where the well is left in the best shape.
class Bot {
 public:
  Bot(const Setup& /*setup*/, int player) : seat_(player) {}

  static bool plays(const Setup& setup, int player) { return setup.strength_of(player) > 0; }
  std::vector<Command> think(const Sim& sim);
  void describe(Fields& fields);

 private:
  int seat_;
  // Last first.
  std::vector<Verb> plan_;
  int planned_for_ = 0;
  int ticks_waited_ = 0;
};

}  // namespace quarters::blocks
