#pragma once

#include <vector>

#include "games/flap/sim/sim.hpp"

namespace quarters::flap {

// Plans its flaps past every pipe in the view, and leaves `fair_flap_interval` ticks between them.
class Bot {
 public:
  Bot(const Setup& setup, int player) : rules_(setup.rules), player_(player) {}

  static bool plays(const Setup& /*setup*/, int /*player*/) { return false; }
  std::vector<Command> think(const Sim& sim) {
    return std::vector<Command>(flaps(sim.sight(player_)) ? 1 : 0);
  }
  // The caller must ask once in each tick.
  bool flaps(const Sight& sight);
  void describe(Fields& fields);

 private:
  Rules rules_;
  int player_;
  int ticks_since_flap_ = fair_flap_interval;
  // The ticks from each planned flap to the next, last first.
  std::vector<int> waits_;
  // The plan stands until a new pipe comes or the bird is not where it should be.
  double last_pipe_x_ = 0;
  double expected_y_ = 0;
};

}  // namespace quarters::flap
