#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "core/game.hpp"
#include "runner/snapshots.hpp"

namespace quarters {

// Copies of a game in memory, to go back to. They lie close together near the tick last reached, and further
// apart away from it. The first is dropped to make room only if there is room for one alone.
template <class Copy>
class Checkpoints {
 public:
  struct Checkpoint {
    Mark at;
    std::shared_ptr<Copy> copy;
  };

  bool has(Mark at) const {
    const Checkpoint* last = last_up_to(at);
    return last && last->at == at;
  }

  const Checkpoint* last_up_to(Mark at) const {
    return first_after(at) == all_.begin() ? nullptr : &first_after(at)[-1];
  }

  void keep(Mark at, const Copy& copy, std::size_t most) {
    all_.insert(first_after(at), {at, nullptr});
    std::shared_ptr<Copy> spare;
    while (all_.size() > most) spare = drop_least_useful(at);
    std::shared_ptr<Copy>& kept = all_[static_cast<std::size_t>(first_after(at) - all_.begin()) - 1].copy;
    if constexpr (!Game<Copy>) {
      // Writing over an old state spares each of its things an allocation.
      if (spare.use_count() == 1) {
        *spare = copy;
        kept = std::move(spare);
        return;
      }
    }
    kept = std::make_shared<Copy>(copy);
  }

  void drop_after(Mark at) { all_.erase(first_after(at), all_.end()); }
  std::size_t size() const { return all_.size(); }

 private:
  auto first_after(Mark at) const {
    return std::partition_point(all_.begin(), all_.end(),
                                [&](const Checkpoint& each) { return each.at <= at; });
  }

  // The one that leaves the smallest gap for its distance from the newest, which stays.
  std::shared_ptr<Copy> drop_least_useful(Mark newest) {
    const int tick = newest.tick;
    std::size_t worst = all_[1].at != newest ? 1 : all_.size() > 2 ? 2 : 0;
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
    std::shared_ptr<Copy> dropped = std::move(all_[worst].copy);
    all_.erase(all_.begin() + static_cast<std::ptrdiff_t>(worst));
    return dropped;
  }

  std::vector<Checkpoint> all_;
};

}  // namespace quarters
