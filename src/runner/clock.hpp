#pragma once

#include <algorithm>

namespace quarters {

// Turns the time between frames into whole ticks, whatever the frame rate.
class TickClock {
 public:
  // A longer gap is a stall or a hidden tab. It is dropped, so that a game never races to catch up.
  static constexpr double longest_gap = 0.1;

  explicit TickClock(int ticks_per_second) : ticks_per_second_(ticks_per_second) {}

  int ticks_after(double seconds, double speed = 1) {
    // The small addition keeps rounding from delaying a tick that is exactly due.
    pending_ += std::clamp(seconds, 0.0, longest_gap) * speed * ticks_per_second_;
    const auto ticks = static_cast<int>(pending_ + 1e-6);
    pending_ -= ticks;
    return ticks;
  }

  // How far time has gone from the last tick to the next, from 0 to 1.
  double blend() const { return std::max(pending_, 0.0); }

 private:
  int ticks_per_second_;
  double pending_ = 0;
};

}  // namespace quarters
