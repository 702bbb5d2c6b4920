#pragma once

#include <algorithm>
#include <array>

namespace quarters::outpost {

// How fast the player has asked the game to go.
class GameSpeed {
 public:
  static constexpr std::array<double, 7> speeds{0.5, 0.75, 1, 1.5, 2, 4, 8};

  double speed() const { return speeds[notch_]; }
  int notch() const { return notch_; }
  void set_notch(int notch) { notch_ = std::clamp(notch, 0, static_cast<int>(speeds.size()) - 1); }
  // The slowest that is at least so fast.
  void set_speed(double least) {
    set_notch(static_cast<int>(std::lower_bound(speeds.begin(), speeds.end(), least) - speeds.begin()));
  }

 private:
  int notch_ = 2;
};

}  // namespace quarters::outpost
