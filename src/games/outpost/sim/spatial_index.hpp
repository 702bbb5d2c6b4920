#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.hpp"

namespace quarters::outpost {

// Ids by place. The order of a visit depends on where they are, not on how they came there. It knows their
// owners, so that a search for enemies need not look at an army of friends.
class SpatialIndex {
 public:
  // A bit for each player, and the highest for nobody.
  using Owners = std::uint16_t;
  static constexpr Owners anybody = 0xffff;

  SpatialIndex(Cell map_size, int tiles_a_bucket);

  void insert(int id, int player, Vec2 place);
  void erase(int id, Vec2 place);
  void move(int id, int player, Vec2 from, Vec2 to) {
    if (static_cast<int>(from.x) == static_cast<int>(to.x) &&
        static_cast<int>(from.y) == static_cast<int>(to.y))
      return;
    if (bucket_at(from) == bucket_at(to)) return;
    erase(id, from);
    insert(id, player, to);
  }

  // Tests every id of those owners in the area, and some near it, until one passes.
  template <class Test>
  bool any_in(const Rect& area, Owners owners, Test passes) const {
    const Cell first = bucket_at(area.top_left());
    const Cell last = bucket_at(area.bottom_right());
    for (int y = first.y; y <= last.y; ++y) {
      for (int bucket = y * size_.x + first.x; bucket <= y * size_.x + last.x; ++bucket) {
        if ((owners_[bucket] & owners) == 0) continue;
        for (const Entry entry : buckets_[bucket]) {
          if ((entry.owner & owners) != 0 && passes(entry.id)) return true;
        }
      }
    }
    return false;
  }

 private:
  struct Entry {
    int id;
    Owners owner;
  };

  Cell bucket_at(Vec2 place) const {
    return {std::clamp(static_cast<int>(place.x * buckets_a_tile_), 0, size_.x - 1),
            std::clamp(static_cast<int>(place.y * buckets_a_tile_), 0, size_.y - 1)};
  }
  int index_at(Vec2 place) const;

  double buckets_a_tile_;
  Cell size_;
  std::vector<std::vector<Entry>> buckets_;
  std::vector<Owners> owners_;
};

}  // namespace quarters::outpost
