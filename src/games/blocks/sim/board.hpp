#pragma once

#include "games/blocks/sim/well_rules.hpp"

namespace quarters::blocks {

// One seat's game, played on by itself. With that seat's commands it goes exactly as it does in the whole
// match. It is cheap to copy, so a bot or a view can try commands on it.
class Board {
 public:
  // The setup must outlive it.
  Board(const Setup& setup, Player player, int seat, int tick)
      : setup_(&setup), player_(std::move(player)), seat_(seat), tick_(tick) {}

  const Setup& setup() const { return *setup_; }
  const Player& player() const { return player_; }
  int tick() const { return tick_; }

  void apply(const Command& command, Report<Event>& report) {
    WellRules(*setup_, player_, seat_, tick_, report).obey(command);
  }
  // The garbage of `dig` and `survival`, and time limits, come only in a Sim.
  void step(Report<Event>& report) { WellRules(*setup_, player_, seat_, ++tick_, report).tick(); }

 private:
  const Setup* setup_;
  Player player_;
  int seat_;
  int tick_;
};

}  // namespace quarters::blocks
