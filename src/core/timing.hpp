#pragma once

#include <chrono>
#include <ctime>

// The machine's clocks. No sim or bot may read them.
namespace quarters {

// A steady clock, in seconds. Only differences between readings mean anything.
inline double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// The processor time that the work takes, which other programs do not add to.
template <class Work>
double processor_micros(Work work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC;
}

}  // namespace quarters
