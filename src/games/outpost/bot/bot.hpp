#pragma once

#include <memory>
#include <vector>

#include "games/outpost/bot/situation.hpp"

namespace quarters::outpost {

namespace opponent {
class Brain;
}  // namespace opponent

// A computer player. It knows the bare terrain and what its team has seen; see
// docs/algorithms/outpost-opponents.md.
class Bot {
 public:
  Bot(const Setup& setup, int player);
  Bot(const Bot& other);
  Bot& operator=(const Bot& other);
  ~Bot();

  static bool plays(const Setup& setup, int player) {
    const Control control = setup.players[player].control;
    return control != Control::human && control != Control::none;
  }
  std::vector<Command> think(const Sim& sim);
  Style style() const;
  void describe(Fields& fields);

 private:
  std::unique_ptr<opponent::Brain> brain_;
};

}  // namespace quarters::outpost
