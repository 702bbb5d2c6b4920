#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/outpost/bot/army.hpp"

namespace quarters::outpost {

// Mines, builds, defends and attacks in waves. It sees the whole map.
class Bot {
 public:
  Bot(const Setup& setup, int player);

  static bool plays(const Setup& setup, int player) {
    return setup.players[player].control != Control::human;
  }
  std::vector<Command> think(const Sim& sim);
  void describe(Fields& fields);

 private:
  int player_;
  Temper temper_;
  Random random_;
  Army army_;
};

}  // namespace quarters::outpost
