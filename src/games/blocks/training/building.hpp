#pragma once

#include <memory>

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

// Finds a queue, picked by the setup's seed, that builds every page. It is of whole bags if bags can do it.
class QueueFinder {
 public:
  // The setup must outlive it.
  explicit QueueFinder(const Setup& setup);
  QueueFinder(const QueueFinder&) = delete;
  QueueFinder& operator=(const QueueFinder&) = delete;
  ~QueueFinder();

  // Does a frame's share of the search, and gives the answer if that was the last.
  std::optional<OpenerQueue> work();

 private:
  struct Progress;
  std::unique_ptr<Progress> progress_;
};

// The same in one go.
OpenerQueue queue_to_build(const Setup& setup);

struct WayOn {
  std::optional<DrillStep> step;
  // Every order of the coming pieces was tried, and none builds what is left.
  bool is_dead_end = false;
};

WayOn way_to_build(const Setup& setup, const Player& player);

}  // namespace quarters::blocks
