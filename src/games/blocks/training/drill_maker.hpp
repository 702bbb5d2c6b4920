#pragma once

#include "games/blocks/sim/setup.hpp"

namespace quarters::blocks {

// Searches for a drill a little at a time, so that no frame waits for it.
class DrillMaker {
 public:
  DrillMaker() = default;
  DrillMaker(const DrillMaker&) = delete;
  DrillMaker& operator=(const DrillMaker&) = delete;
  virtual ~DrillMaker() = default;

  // Does a frame's share, or nothing once the drill is made.
  void work() {
    if (!made_) made_ = search();
  }
  const Setup& finish() {
    while (!made_) made_ = search();
    return *made_;
  }
  const std::optional<Setup>& made() const { return made_; }

 private:
  virtual std::optional<Setup> search() = 0;

  std::optional<Setup> made_;
};

}  // namespace quarters::blocks
