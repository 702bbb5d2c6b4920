#include "games/blocks/view/tiling.hpp"

#include "games/blocks/art/cells.hpp"
#include "games/blocks/sim/well.hpp"

namespace quarters::blocks {
namespace {

// In cells: the well, with the meter on its left and a row above it for a new piece.
constexpr Vec2 tile_cells{Well::width + 1.8, Well::height + 1.4};
constexpr double name_height = 16;
// A large cell is worth having up to so many times a rival's.
constexpr double fair_ratio = 5;

double small_cell_for(Vec2 tile) {
  return std::min(tile.x / tile_cells.x, (tile.y - name_height) / tile_cells.y);
}

struct Tiling {
  int columns = 1;
  int rows = 1;
  double cell = -1e9;
};

Tiling tiling_of(const Rect& room, int count) {
  Tiling best;
  for (int columns = 1; columns <= count; ++columns) {
    const int rows = (count + columns - 1) / columns;
    const double cell = small_cell_for({room.width / columns, room.height / rows});
    if (cell > best.cell) best = {columns, rows, cell};
  }
  return best;
}

// Spare width goes to the names, up to a point.
void add_tiles(std::vector<Rect>& tiles, const Rect& room, const Tiling& tiling, int count) {
  const Vec2 size{std::min(room.width / tiling.columns, std::max(1.15 * tile_cells.x * tiling.cell, 72.0)),
                  std::min(room.height / tiling.rows, (tile_cells.y + 0.5) * tiling.cell + name_height)};
  const int rows = (count + tiling.columns - 1) / tiling.columns;
  for (int index = 0; index < count; ++index) {
    const int row = index / tiling.columns;
    const int in_row = std::min(tiling.columns, count - row * tiling.columns);
    const Vec2 step{index % tiling.columns - (in_row - 1) / 2.0, row - (rows - 1) / 2.0};
    // Neighbours must not overlap by a rounding error.
    tiles.push_back(Rect::around(room.centre() + Vec2{step.x * size.x, step.y * size.y}, size).grown(-1e-7));
  }
}

struct Split {
  Rect stage;
  // The second is empty unless the rivals are on both sides.
  std::array<Rect, 2> rivals;
};

Split split_of(RivalsSide side, Vec2 stage, const Rect& room, const Rect& corner) {
  const Vec2 spare = room.size() - stage;
  if (side == RivalsSide::above) {
    const double margin = room.overlaps(corner) ? corner.right() - room.x : 0;
    return {{room.x, room.y + spare.y, room.width, stage.y},
            {Rect{room.x + margin, room.y, room.width - margin, spare.y}}};
  }
  if (side == RivalsSide::right)
    return {{room.x, room.y, stage.x, room.height}, {Rect{room.x + stage.x, room.y, spare.x, room.height}}};
  const double top = room.overlaps(corner) ? corner.bottom() : room.y;
  const Rect left{room.x, top, spare.x / 2, room.bottom() - top};
  return {{left.right(), room.y, stage.x, room.height}, {left, left.moved({left.width + stage.x, 0})}};
}

}  // namespace

Sharing share_with_rivals(Vec2 stage, int rivals, const Rect& room, const Rect& corner,
                          std::span<const RivalsSide> sides) {
  const auto in_first_room = [&](RivalsSide side) {
    return side == RivalsSide::both ? (rivals + 1) / 2 : rivals;
  };
  const double largest = std::min(room.width / stage.x, room.height / stage.y);
  RivalsSide best_side = sides.front();
  double best_cell = largest;
  double best_worth = -1e18;
  for (const RivalsSide side : sides) {
    for (int percent = 100; percent >= 50; percent -= 2) {
      const double cell = largest * percent / 100;
      const Tiling tiling =
          tiling_of(split_of(side, stage * cell, room, corner).rivals[0], in_first_room(side));
      const double worth = std::min(cell, fair_ratio * tiling.cell);
      if (worth <= best_worth) continue;
      best_worth = worth;
      best_side = side;
      best_cell = cell;
    }
  }

  const Split split = split_of(best_side, stage * best_cell, room, corner);
  const int first = in_first_room(best_side);
  Tiling tiling = tiling_of(split.rivals[0], first);
  tiling.cell = std::min(tiling.cell, 0.6 * best_cell);
  Sharing sharing{split.stage};
  add_tiles(sharing.tiles, split.rivals[0], tiling, first);
  add_tiles(sharing.tiles, split.rivals[1], tiling, rivals - first);
  return sharing;
}

Rect well_in_tile(const Rect& tile, const gfx::Canvas& canvas) {
  const double cell = whole_cell_size(canvas, small_cell_for(tile.size()) + 1e-6);
  const Vec2 corner = canvas.snapped(tile.centre() - Vec2{4.6 * cell, 9.7 * cell + name_height / 2});
  return {corner.x, corner.y, Well::width * cell, Well::height * cell};
}

Rect name_in_tile(const Rect& tile, const gfx::Canvas& canvas) {
  const Rect well = well_in_tile(tile, canvas);
  return {tile.x + 1, well.bottom() + 0.03 * well.width + 1.5, tile.width - 2, name_height - 3};
}

}  // namespace quarters::blocks
