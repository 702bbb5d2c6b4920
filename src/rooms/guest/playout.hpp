#pragma once

#include <algorithm>
#include <limits>

namespace quarters::rooms {

// Turns ticks that are allowed in fits and starts into steady play. It stays as far behind as the latest
// arrival of the last seconds needs, and changes its speed too gently to be seen.
class Playout {
 public:
  Playout(int ticks_per_second, int tick) : rate_(ticks_per_second), position_(tick) {}

  // `reach` is the tick up to which the game may be played.
  void pass(double seconds, int reach) {
    const double wanted = position_ + owed_ + seconds * rate_ * speed_;
    const double last = reach + almost_one;
    least_spare_ = std::min(least_spare_, last - wanted);
    // After a stall it catches up at once.
    position_ = std::max({position_, std::min(wanted, last), reach - most_spare_seconds * rate_});
    // After a stall of our own, what came meanwhile is read a moment later. It was not late.
    since_stall_ = seconds > stall_seconds ? 0 : since_stall_ + seconds;
    owed_ = since_stall_ < stall_seconds ? std::max(wanted - position_, 0.0) : 0;
    if ((watched_ += seconds) < watch_seconds) return;
    // A wait has put it back already.
    const double excess = std::max(least_spare_, 0.0) - usual_spare_seconds * rate_;
    speed_ = 1 + std::clamp(0.5 * excess / (watch_seconds * rate_), -0.05, 0.15);
    least_spare_ = std::numeric_limits<double>::max();
    watched_ = 0;
  }

  int tick() const { return static_cast<int>(position_); }
  // How far time has gone from that tick to the next.
  double blend() const { return position_ - tick(); }

 private:
  static constexpr double almost_one = 0.999;
  static constexpr double watch_seconds = 1;
  static constexpr double usual_spare_seconds = 0.005;
  static constexpr double most_spare_seconds = 0.3;
  static constexpr double stall_seconds = 0.1;

  int rate_;
  double position_;
  double speed_ = 1;
  double least_spare_ = std::numeric_limits<double>::max();
  double watched_ = 0;
  double since_stall_ = stall_seconds;
  double owed_ = 0;
};

}  // namespace quarters::rooms
