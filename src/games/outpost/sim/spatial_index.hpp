#pragma once

#include <vector>

#include "core/geometry.hpp"

namespace quarters::outpost {

// Ids by place. The order of a visit depends on where they are, not on how they came there.
class SpatialIndex {
 public:
  SpatialIndex(Cell map_size, int tiles_a_bucket);

  void insert(int id, Vec2 place);
  void erase(int id, Vec2 place);
  void move(int id, Vec2 from, Vec2 to);

  // Visits every id in the area, and some near it.
  template <class Visit>
  void each_in(const Rect& area, Visit visit) const {
    const Cell first = bucket_at(area.top_left());
    const Cell last = bucket_at(area.bottom_right());
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        for (const int id : buckets_[y * size_.x + x]) visit(id);
      }
    }
  }

 private:
  Cell bucket_at(Vec2 place) const;
  std::vector<int>& ids_at(Vec2 place);

  double buckets_a_tile_;
  Cell size_;
  std::vector<std::vector<int>> buckets_;
};

}  // namespace quarters::outpost
