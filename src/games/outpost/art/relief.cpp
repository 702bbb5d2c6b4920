#include "games/outpost/art/relief.hpp"

namespace quarters::outpost::art {
namespace {

// In tiles.
constexpr int slope_reach = 2;
constexpr int cliff_reach = 2;

struct Footing {
  float level = 0;
  // 0 for rock whose level has not been taken from the ground beside it.
  float weight = 0;
};

// Gives each tile of ground, or else of rock, the mean level of the ground round it.
void spread(Plane<Footing>& footings, bool into_rock) {
  const Plane<Footing> before = footings;
  for (int y = 1; y + 1 < footings.height; ++y) {
    for (int x = 1; x + 1 < footings.width; ++x) {
      if ((before.at(x, y).weight == 0) != into_rock) continue;
      Footing sum;
      for (int near = 0; near < 9; ++near) {
        const Cell way{near % 3 - 1, near / 3 - 1};
        const Footing other = before.at(x + way.x, y + way.y);
        // No slope leads between two rocks that touch at a corner.
        const bool is_joined =
            into_rock || before.at(x + way.x, y).weight + before.at(x, y + way.y).weight > 0;
        const float weight = !is_joined                        ? 0
                             : into_rock && way.x * way.y != 0 ? other.weight / 3
                                                               : other.weight;
        sum = {sum.level + other.level * weight, sum.weight + weight};
      }
      if (sum.weight > 0) footings.at(x, y) = {sum.level / sum.weight, 1};
    }
  }
}

Relief::Sample sample_of(const Plane<int>& levels, Cell tile, float ground) {
  int lowest = levels.at(tile.x, tile.y);
  int highest = lowest;
  Vec2 uphill;
  for (int y = -cliff_reach; y <= cliff_reach; ++y) {
    for (int x = -cliff_reach; x <= cliff_reach; ++x) {
      const int level = levels.at(tile.x + x, tile.y + y);
      lowest = std::min(lowest, level);
      highest = std::max(highest, level);
      uphill += corner_of({x, y}) * level;
    }
  }
  return {ground, static_cast<float>(std::max(lowest + 1, highest)), highest > lowest ? 1.0F : 0.0F,
          static_cast<float>(0.5 - 0.5 * normalized(uphill).y)};
}

}  // namespace

Relief::Relief(const Tiles& tiles, const Rect& area) : corner_(cell_at(area.top_left()) - Cell{1, 1}) {
  if (tiles.is_flat()) return;
  constexpr Cell margin{reach - 1, reach - 1};
  const Cell size = cell_at(area.bottom_right()) + Cell{2, 2} - corner_;
  Plane<int> levels(size.x + 2 * margin.x, size.y + 2 * margin.y);
  Plane<Footing> footings(levels.width, levels.height);
  for (int y = 0; y < levels.height; ++y) {
    for (int x = 0; x < levels.width; ++x) {
      const Cell tile = corner_ - margin + Cell{x, y};
      levels.at(x, y) = tiles.level_at(tile);
      footings.at(x, y) = {static_cast<float>(levels.at(x, y)), tiles.at(tile) == Tile::rock ? 0.0F : 1.0F};
    }
  }
  level_ = footings.at(0, 0).level;
  if (std::count(levels.samples.begin(), levels.samples.end(), levels.at(0, 0)) == std::ssize(levels.samples))
    return;

  for (int round = 0; round < slope_reach + 2; ++round) spread(footings, round >= slope_reach);
  samples_ = {size.x * samples_a_tile, size.y * samples_a_tile};
  each_tile_in(Rect::between({}, corner_of(size)), [&](Cell tile) {
    const Cell place = tile + margin;
    const Sample sample = sample_of(levels, place, footings.at(place.x, place.y).level);
    for (int y = 0; y < samples_a_tile; ++y)
      std::fill_n(&samples_.at(tile.x * samples_a_tile, tile.y * samples_a_tile + y), samples_a_tile, sample);
  });
  samples_ = samples_.blurred(1).blurred(1);
}

}  // namespace quarters::outpost::art
