#pragma once

#include <vector>

#include "games/flap/sim/sim.hpp"

namespace quarters::flap {

// Plans its flaps past every pipe in the view, and leaves `fair_flap_interval` ticks between them.
class Bot {
 public:
  Bot(const Setup& setup, int /*player*/) : rules_(setup.rules) {}

  static bool plays(const Setup& /*setup*/, int /*player*/) { return false; }
  std::vector<Command> think(const Sim& sim);
  void describe(Fields& fields);

 private:
  Rules rules_;
  int ticks_since_flap_ = fair_flap_interval;
  // The ticks from each planned flap to the next, last first.
  std::vector<int> waits_;
  int pipes_planned_for_ = 0;
};

}  // namespace quarters::flap
