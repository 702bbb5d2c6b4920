#pragma once

#include <vector>

#include "games/tether/sim/sim.hpp"

namespace quarters::tether {

// Solves the level when it is first asked, and plays that route. If there is none, it goes as far as the
// solver got and stands still.
class Bot {
 public:
  Bot(const Setup& /*setup*/, int /*player*/) {}

  static bool plays(const Setup& /*setup*/, int /*player*/) { return false; }
  std::vector<Command> think(const Sim& sim);
  void describe(Fields& fields);

 private:
  bool has_planned_ = false;
  // The target of each coming tick, the last first.
  std::vector<Vec2> targets_;
};

}  // namespace quarters::tether
