#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "runner/snapshots.hpp"

namespace quarters {

// Copies of a game in memory, to go back to. They lie close together near the tick last reached, and further
// apart away from it. The first is never dropped to make room.
template <class Copy>
class Checkpoints {
 public:
  struct Checkpoint {
    Mark at;
    std::unique_ptr<const Copy> copy;
  };

  bool has(Mark at) const {
    const Checkpoint* last = last_up_to(at);
    return last && last->at == at;
  }

  const Checkpoint* last_up_to(Mark at) const {
    return first_after(at) == all_.begin() ? nullptr : &first_after(at)[-1];
  }

  void keep(Mark at, const Copy& copy, std::size_t most) {
    all_.insert(first_after(at), {at, std::make_unique<const Copy>(copy)});
    while (all_.size() > most) drop_least_useful(at.tick);
  }

  void drop_after(Mark at) { all_.erase(first_after(at), all_.end()); }
  std::size_t size() const { return all_.size(); }

 private:
  auto first_after(Mark at) const {
    return std::partition_point(all_.begin(), all_.end(),
                                [&](const Checkpoint& each) { return each.at <= at; });
  }

  // The one that leaves the smallest gap for its distance from the tick.
  void drop_least_useful(int tick) {
    std::size_t worst = 1;
    double worst_gap = 1;
    double worst_distance = 0;
    for (std::size_t i = 1; i + 1 < all_.size(); ++i) {
      const double gap = all_[i + 1].at.tick - all_[i - 1].at.tick;
      const double distance = std::abs(all_[i].at.tick - tick);
      if (gap * worst_distance >= worst_gap * distance) continue;
      worst = i;
      worst_gap = gap;
      worst_distance = distance;
    }
    all_.erase(all_.begin() + static_cast<std::ptrdiff_t>(worst));
  }

  std::vector<Checkpoint> all_;
};

}  // namespace quarters
