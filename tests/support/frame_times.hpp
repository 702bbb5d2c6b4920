#pragma once

#include <benchmark/benchmark.h>

#include <numeric>

#include "core/timing.hpp"

namespace quarters::test {

// The processor time of each of many frames.
class FrameTimes {
 public:
  template <class Frame>
  void add(Frame frame) {
    milliseconds_.push_back(processor_micros(frame) / 1000);
  }

  void report(benchmark::State& state, const std::string& name) const {
    state.counters[name + "_ms"] = std::accumulate(milliseconds_.begin(), milliseconds_.end(), 0.0) /
                                   static_cast<double>(milliseconds_.size());
    state.counters[name + "_worst_ms"] = *std::max_element(milliseconds_.begin(), milliseconds_.end());
  }

 private:
  std::vector<double> milliseconds_;
};

}  // namespace quarters::test
