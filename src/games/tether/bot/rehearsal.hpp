#pragma once

#include "games/tether/bot/effort.hpp"
#include "games/tether/sim/sim.hpp"

namespace quarters::tether {

// Plays a target a tick on a copy of the run, until it wins, touches or has no more.
class Rehearsal {
 public:
  Rehearsal(Sim from, std::vector<Vec2> targets) : sim_(std::move(from)), targets_(std::move(targets)) {}

  // Plays a tick, and returns whether it is finished.
  bool advance(Effort& effort);
  bool won() const { return !touched_at_ && sim_.state().status == Status::won; }
  const std::optional<Vec2>& touched_at() const { return touched_at_; }
  // The targets that were played with no touch.
  std::vector<Vec2> safe_targets() const {
    return {targets_.begin(), targets_.begin() + static_cast<std::ptrdiff_t>(played_)};
  }

 private:
  Sim sim_;
  std::vector<Vec2> targets_;
  std::size_t played_ = 0;
  std::optional<Vec2> touched_at_;
};

}  // namespace quarters::tether
