#pragma once

#include <algorithm>
#include <vector>

#include "games/outpost/sim/state.hpp"

namespace quarters::outpost {

// How many workers gather from each resource. A worker counts only those of its own team.
class Crews {
 public:
  void clear() {
    workers_.clear();
    sorted_ = 0;
  }
  void add(const Thing& worker, int resource) { workers_.push_back(key_of(worker, resource)); }
  void remove(const Thing& worker, int resource) {
    if (count(worker, resource) == 0) return;
    workers_.erase(std::lower_bound(workers_.begin(), workers_.end(), key_of(worker, resource)));
    --sorted_;
  }
  int count(const Thing& worker, int resource) {
    // Most ticks never ask, and later ones are added singly.
    if (sorted_ == 0) {
      std::sort(workers_.begin(), workers_.end());
      sorted_ = std::ssize(workers_);
    }
    for (; sorted_ < std::ssize(workers_); ++sorted_) {
      const auto next = workers_.begin() + sorted_;
      std::rotate(std::upper_bound(workers_.begin(), next, *next), next, next + 1);
    }
    const auto crew = std::equal_range(workers_.begin(), workers_.end(), key_of(worker, resource));
    return static_cast<int>(crew.second - crew.first);
  }

 private:
  static std::int64_t key_of(const Thing& worker, int resource) {
    return std::int64_t{resource} * 256 + worker.friends;
  }

  std::vector<std::int64_t> workers_;
  std::ptrdiff_t sorted_ = 0;
};

}  // namespace quarters::outpost
