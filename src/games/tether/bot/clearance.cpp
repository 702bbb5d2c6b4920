#include "games/tether/bot/clearance.hpp"

#include <array>

namespace quarters::tether {

Clearance::Clearance(const PixelBox& solids)
    : origin_{solids.x - horizon, solids.y - horizon},
      count_{(solids.width + 2 * horizon) / tile_side + 1, (solids.height + 2 * horizon) / tile_side + 1} {}

PixelBox Clearance::next_window() const {
  const auto index = static_cast<int>(tiles_.size());
  return {origin_.x + index % count_.x * tile_side - horizon,
          origin_.y + index / count_.x * tile_side - horizon, stored_side + 2 * horizon,
          stored_side + 2 * horizon};
}

void Clearance::measure_next(const std::function<bool(Cell)>& is_solid, Effort& effort) {
  constexpr int side = stored_side + 2 * horizon;
  const PixelBox window = next_window();
  Tile& tile = tiles_.emplace_back();

  // First the distance within each column, then the nearest of the columns to either side.
  std::array<std::array<int, side>, side> in_column;
  bool has_solid = false;
  for (int x = 0; x < side; ++x) {
    int since = horizon;
    for (int y = 0; y < side; ++y) {
      since = is_solid({window.x + x, window.y + y}) ? 0 : std::min(since + 1, horizon);
      in_column[y][x] = since;
      has_solid = has_solid || since == 0;
    }
    for (int y = side - 2; y >= 0; --y) in_column[y][x] = std::min(in_column[y][x], in_column[y + 1][x] + 1);
  }
  effort.spend(side * side);
  if (!has_solid) return;

  tile.reserve(stored_side * stored_side);
  for (int y = horizon; y < horizon + stored_side; ++y) {
    for (int x = horizon; x < horizon + stored_side; ++x) {
      int least = in_column[y][x] * in_column[y][x];
      for (int aside = 1; aside * aside < least; ++aside) {
        const int along = std::min(in_column[y][x - aside], in_column[y][x + aside]);
        least = std::min(least, aside * aside + along * along);
      }
      tile.push_back(static_cast<std::uint8_t>(std::sqrt(least) * units_per_pixel));
    }
  }
  effort.spend(3 * tile.size());
}

}  // namespace quarters::tether
