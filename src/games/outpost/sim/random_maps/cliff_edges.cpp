#include "games/outpost/sim/random_maps/cliff_edges.hpp"

namespace quarters::outpost {

bool is_on_an_edge(std::span<const std::string> heights, Cell tile) {
  const char own = heights[tile.y][tile.x];
  const Cell last{static_cast<int>(heights.front().size()) - 1, static_cast<int>(heights.size()) - 1};
  for (int y = std::max(tile.y - 1, 0); y <= std::min(tile.y + 1, last.y); ++y) {
    for (int x = std::max(tile.x - 1, 0); x <= std::min(tile.x + 1, last.x); ++x) {
      // Lower ground at a corner does not count, or a slanting cliff would be four tiles thick.
      if (heights[y][x] > own || (heights[y][x] < own && (x == tile.x || y == tile.y))) return true;
    }
  }
  return false;
}

}  // namespace quarters::outpost
