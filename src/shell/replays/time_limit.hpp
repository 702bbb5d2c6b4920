#pragma once

#include <chrono>
#include <functional>

namespace quarters::shell {

// Says whether fewer than that many milliseconds have passed since this call.
inline std::function<bool()> time_limit(int milliseconds) {
  using Clock = std::chrono::steady_clock;
  return [end = Clock::now() + std::chrono::milliseconds(milliseconds)] { return Clock::now() < end; };
}

}  // namespace quarters::shell
