#pragma once

#include <span>
#include <vector>

#include "gfx/canvas.hpp"

// Shares a screen between the large wells and the rivals' tiles. A tile is a small well over a name.
namespace quarters::blocks {

enum class RivalsSide { above, right, both };

struct Sharing {
  Rect stage;
  std::vector<Rect> tiles;
};

// `stage` is the size in cells of all that belongs to the large wells. The tiles keep out of `corner`, and go
// on the side that leaves both them and the stage the easiest to read.
Sharing share_with_rivals(Vec2 stage, int rivals, const Rect& room, const Rect& corner,
                          std::span<const RivalsSide> sides);

// The two parts of a tile. The well's cells are whole pixels.
Rect well_in_tile(const Rect& tile, const gfx::Canvas& canvas);
Rect name_in_tile(const Rect& tile, const gfx::Canvas& canvas);

}  // namespace quarters::blocks
