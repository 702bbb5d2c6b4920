#pragma once

#include <functional>

#include "core/coverage.hpp"
#include "games/tether/bot/effort.hpp"

namespace quarters::tether {

// How far each place is from the nearest solid pixel's centre, measured one tile at a time.
class Clearance {
 public:
  // Anything further counts as this far.
  static constexpr int horizon = 15;

  Clearance() = default;
  // No pixel outside the box is solid.
  explicit Clearance(const PixelBox& solids);

  bool is_measured() const { return static_cast<int>(tiles_.size()) == count_.x * count_.y; }
  // The pixels that the next tile depends on.
  PixelBox next_window() const;
  void measure_next(const std::function<bool(Cell)>& is_solid, Effort& effort);
  // Skips a window that is known to hold nothing solid.
  void skip_next() { tiles_.emplace_back(); }

  double at(Vec2 point) const {
    const Vec2 local = point - centre_of(origin_);
    if (local.x < 0 || local.y < 0 || local.x >= count_.x * tile_side || local.y >= count_.y * tile_side)
      return horizon;
    const Cell pixel{static_cast<int>(local.x), static_cast<int>(local.y)};
    const Tile& tile = tiles_[pixel.y / tile_side * count_.x + pixel.x / tile_side];
    if (tile.empty()) return horizon;
    const std::uint8_t* upper = tile.data() + pixel.y % tile_side * stored_side + pixel.x % tile_side;
    const std::uint8_t* lower = upper + stored_side;
    const Vec2 part = local - corner_of(pixel);
    return mix(mix(upper[0], upper[1], part.x), mix(lower[0], lower[1], part.x), part.y) / units_per_pixel;
  }

 private:
  // A tile is empty if nothing solid is near it.
  using Tile = std::vector<std::uint8_t>;

  static constexpr int tile_side = 32;
  // A tile repeats its neighbours' first row and column, so that a look-up needs only one.
  static constexpr int stored_side = tile_side + 1;
  static constexpr int units_per_pixel = 16;

  Cell origin_;
  Cell count_;
  std::vector<Tile> tiles_;
};

}  // namespace quarters::tether
