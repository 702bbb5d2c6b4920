#pragma once

#include "support/baseline_search.hpp"

namespace quarters::test {

// A baseline query on Aftershock, timed a slice at a time between the parts of other work, so that a change
// in the machine's speed falls on both.
class Yardstick {
 public:
  // Nothing, if the benchmark maps are not present.
  static std::optional<Yardstick> in_slices(int slices) {
    const auto land = benchmark_map("Aftershock");
    return land ? std::optional(Yardstick(*land, slices)) : std::nullopt;
  }

  void take_a_slice() {
    [[maybe_unused]] volatile double kept_from_the_optimiser = 0;
    micros_ += processor_micros([&] {
      for (std::size_t index = taken_++ % slices_; index < sample_.size(); index += slices_, ++queries_)
        kept_from_the_optimiser = search_.length(sample_[index].start, sample_[index].goal).value_or(0);
    });
  }
  // Any slices that a round still lacks are taken first.
  double micros() {
    while (taken_ == 0 || taken_ % slices_ != 0) take_a_slice();
    return micros_ / queries_;
  }

 private:
  Yardstick(const BenchmarkMap& land, int slices)
      : search_(land.map.walkable()), sample_(every_20th(land.queries)), slices_(slices) {}

  BaselineSearch search_;
  std::vector<nav::Query> sample_;
  std::size_t slices_;
  std::size_t taken_ = 0;
  int queries_ = 0;
  double micros_ = 0;
};

}  // namespace quarters::test
