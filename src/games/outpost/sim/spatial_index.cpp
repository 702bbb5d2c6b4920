#include "games/outpost/sim/spatial_index.hpp"

namespace quarters::outpost {

SpatialIndex::SpatialIndex(Cell map_size, int tiles_a_bucket)
    : buckets_a_tile_(1.0 / tiles_a_bucket),
      size_{map_size.x / tiles_a_bucket + 1, map_size.y / tiles_a_bucket + 1},
      buckets_(static_cast<std::size_t>(size_.x) * size_.y),
      owners_(buckets_.size()) {}

int SpatialIndex::index_at(Vec2 place) const {
  const Cell bucket = bucket_at(place);
  return bucket.y * size_.x + bucket.x;
}

void SpatialIndex::insert(int id, int player, Vec2 place) {
  const int bucket = index_at(place);
  const auto owner = static_cast<Owners>(1 << (player < 0 ? 15 : player));
  std::vector<Entry>& entries = buckets_[bucket];
  entries.insert(
      std::partition_point(entries.begin(), entries.end(), [id](Entry entry) { return entry.id < id; }),
      {id, owner});
  owners_[bucket] |= owner;
}

void SpatialIndex::erase(int id, Vec2 place) {
  const int bucket = index_at(place);
  std::erase_if(buckets_[bucket], [id](Entry entry) { return entry.id == id; });
  owners_[bucket] = 0;
  for (const Entry entry : buckets_[bucket]) owners_[bucket] |= entry.owner;
}

}  // namespace quarters::outpost
