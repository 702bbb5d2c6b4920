#include "games/outpost/sim/spatial_index.hpp"

namespace quarters::outpost {

SpatialIndex::SpatialIndex(Cell map_size, int tiles_a_bucket)
    : buckets_a_tile_(1.0 / tiles_a_bucket),
      size_{map_size.x / tiles_a_bucket + 1, map_size.y / tiles_a_bucket + 1},
      buckets_(static_cast<std::size_t>(size_.x) * size_.y) {}

Cell SpatialIndex::bucket_at(Vec2 place) const {
  return {std::clamp(static_cast<int>(place.x * buckets_a_tile_), 0, size_.x - 1),
          std::clamp(static_cast<int>(place.y * buckets_a_tile_), 0, size_.y - 1)};
}

std::vector<int>& SpatialIndex::ids_at(Vec2 place) {
  const Cell bucket = bucket_at(place);
  return buckets_[bucket.y * size_.x + bucket.x];
}

void SpatialIndex::insert(int id, Vec2 place) {
  std::vector<int>& ids = ids_at(place);
  ids.insert(std::lower_bound(ids.begin(), ids.end(), id), id);
}

void SpatialIndex::erase(int id, Vec2 place) {
  std::vector<int>& ids = ids_at(place);
  ids.erase(std::lower_bound(ids.begin(), ids.end(), id));
}

void SpatialIndex::move(int id, Vec2 from, Vec2 to) {
  if (bucket_at(from) == bucket_at(to)) return;
  erase(id, from);
  insert(id, to);
}

}  // namespace quarters::outpost
