#pragma once

#include <algorithm>
#include <optional>

#include "rooms/protocol/limits.hpp"

namespace quarters::rooms {

// A room's clock, as a guest can tell it from messages that are each late by some time. Times are in seconds.
class RoomClock {
 public:
  RoomClock(int ticks_per_second, int tick) : rate_(ticks_per_second), heard_(tick) {}

  void hear(int tick, bool is_held, double now) {
    // The quickest message tells the most. The estimate slides, in case the way has grown longer.
    constexpr double slide = 0.01;
    const double origin = now - static_cast<double>(tick) / rate_;
    origin_ = is_held ? std::nullopt
                      : std::optional(std::min(origin, origin_.value_or(origin) + slide * (now - heard_at_)));
    heard_ = tick;
    heard_at_ = now;
  }

  // The ticks that are due. It stops soon after the room falls silent.
  int due(double now, double round_trip) const {
    if (!origin_) return heard_;
    const double ticks = (now - *origin_ + round_trip / 2) * rate_;
    return static_cast<int>(std::clamp<double>(ticks, 0, heard_ + leeway_seconds * rate_));
  }

 private:
  int rate_;
  int heard_;
  double heard_at_ = 0;
  // When a message about tick 0 would have come.
  std::optional<double> origin_;
};

}  // namespace quarters::rooms
