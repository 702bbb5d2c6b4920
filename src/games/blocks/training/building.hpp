#pragma once

#include "games/blocks/sim/state.hpp"
#include "games/blocks/training/step.hpp"

// Searches for the orders in which an opener's pages can be built, with hold and the game's own moves. They
// are of bounded size, since the pages may be anyone's.
namespace quarters::blocks {

struct OpenerQueue {
  // Empty if none was found.
  std::string letters;
  // The first page, from 0, that no order completed.
  std::size_t stuck_page = 0;
};

// A queue, picked by the setup's seed, that builds every page. It is of whole bags if bags can do it.
OpenerQueue queue_to_build(const Setup& setup);

struct WayOn {
  std::optional<DrillStep> step;
  // Every order of the coming pieces was tried, and none builds what is left.
  bool is_dead_end = false;
};

WayOn way_to_build(const Setup& setup, const Player& player);

}  // namespace quarters::blocks
