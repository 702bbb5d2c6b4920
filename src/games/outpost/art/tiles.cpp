#include "games/outpost/art/tiles.hpp"

#include "gfx/atlas.hpp"

namespace quarters::outpost::art {

Tile Tiles::at(Cell tile) const {
  if (tile.x < 0 || tile.y < 0 || tile.x >= width() || tile.y >= height()) return Tile::rock;
  return tile_for(rows_[tile.y][tile.x]).value_or(Tile::rock);
}

int Tiles::level_at(Cell tile) const {
  if (is_flat()) return 0;
  return heights_[std::clamp(tile.y, 0, height() - 1)][std::clamp(tile.x, 0, width() - 1)] - '0';
}

bool Tiles::is_near_a_step(Cell tile, int reach) const {
  for (int way = 0; way < 9 && !is_flat(); ++way) {
    if (level_at(tile + Cell{(way % 3 - 1) * reach, (way / 3 - 1) * reach}) != level_at(tile)) return true;
  }
  return false;
}

std::uint64_t Tiles::identity() const {
  std::uint64_t key = 0;
  for (const std::string& row : rows_) key = gfx::sprite_key(row, key);
  for (const std::string& row : heights_) key = gfx::sprite_key(row, key);
  return key;
}

Depth::Depth(const Tiles& tiles, Tile cover, const Rect& area)
    : corner_(cell_at(area.top_left()) - Cell{1, 1}) {
  const Cell size = cell_at(area.bottom_right()) + Cell{2, 2} - corner_;
  bool near = false;
  for (int y = -1; y <= size.y; ++y) {
    for (int x = -1; x <= size.x; ++x) near = near || tiles.at(corner_ + Cell{x, y}) == cover;
  }
  if (!near) return;
  Plane<char> covered(size.x + 4, size.y + 4);
  for (int y = 0; y < covered.height; ++y) {
    for (int x = 0; x < covered.width; ++x)
      covered.at(x, y) = static_cast<char>(tiles.at(corner_ + Cell{x - 2, y - 2}) == cover);
  }
  samples_ = {size.x * samples_a_tile, size.y * samples_a_tile};
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) measure(covered, {x, y});
  }
  samples_ = samples_.blurred(1).blurred(1);
}

Depth::Row Depth::row(float y) const {
  Row result{corner_.x, std::vector<float>(samples_.width - 1)};
  for (int x = 0; x + 1 < samples_.width; ++x)
    result.samples[x] = samples_.between(x, (y - corner_.y) * samples_a_tile - 0.5F);
  return result;
}

void Depth::measure(const Plane<char>& covered, Cell tile) {
  const bool inside = covered.at(tile.x + 2, tile.y + 2) != 0;
  std::array<Cell, 24> found;
  std::size_t count = 0;
  for (int y = -2; y <= 2; ++y) {
    for (int x = -2; x <= 2; ++x) {
      if ((covered.at(tile.x + 2 + x, tile.y + 2 + y) != 0) != inside) found[count++] = {x, y};
    }
  }
  const std::span others(found.data(), count);
  for (int y = 0; y < samples_a_tile && others.empty(); ++y)
    std::fill_n(&samples_.at(tile.x * samples_a_tile, tile.y * samples_a_tile + y), samples_a_tile,
                inside ? limit : -limit);
  if (others.empty()) return;
  for (int y = 0; y < samples_a_tile; ++y) {
    for (int x = 0; x < samples_a_tile; ++x) {
      const Vec2 point = centre_of({x, y}) / samples_a_tile;
      double nearest = limit * limit;
      for (const Cell other : others) {
        nearest = std::min(nearest, length_squared(square_of(other).nearest_to(point) - point));
      }
      samples_.at(tile.x * samples_a_tile + x, tile.y * samples_a_tile + y) =
          static_cast<float>(inside ? std::sqrt(nearest) : -std::sqrt(nearest));
    }
  }
}

}  // namespace quarters::outpost::art
