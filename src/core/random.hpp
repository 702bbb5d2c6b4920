#pragma once

#include <array>
#include <cstdint>

namespace quarters {

class Fields;

// xoshiro128**. The same seed gives the same numbers everywhere, which <random> does not promise.
class Random {
 public:
  explicit Random(std::int64_t seed = 1);

  std::uint32_t next();
  // Uniform in [0, count).
  int below(int count);
  // Uniform in [low, high].
  int between(int low, int high) { return low + below(high - low + 1); }
  // Uniform in [low, high).
  double real(double low = 0, double high = 1) { return low + (high - low) * (next() / 4294967296.0); }

  void describe(Fields& fields);

 private:
  std::array<std::uint32_t, 4> words_{};
};

}  // namespace quarters
