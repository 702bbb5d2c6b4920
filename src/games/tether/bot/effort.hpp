#pragma once

#include <cstdint>

namespace quarters::tether {

// Work is counted and never timed, so that a search ends the same way on any machine. One unit is about
// what it takes to pull one point of the string by one step.
class Effort {
 public:
  template <class Count>
  void spend(Count units) {
    spent_ += static_cast<std::int64_t>(units);
  }
  std::int64_t spent() const { return spent_; }

 private:
  std::int64_t spent_ = 0;
};

}  // namespace quarters::tether
