#include "games/outpost/sim/terrain.hpp"

namespace quarters::outpost {

std::optional<Tile> tile_for(char letter) {
  switch (letter) {
    case '.':
    case 'G':
    case 'S': return Tile::ground;
    case '@':
    case 'O': return Tile::rock;
    case 'T': return Tile::trees;
    case 'W': return Tile::water;
    default: return std::nullopt;
  }
}

Tile Terrain::at(Cell cell) const {
  if (cell.x < 0 || cell.y < 0 || cell.x >= width() || cell.y >= height()) return Tile::rock;
  return tile_for(rows_[cell.y][cell.x]).value_or(Tile::rock);
}

nav::Grid Terrain::walkable() const {
  nav::Grid grid(width(), height());
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (tile_for(rows_[y][x]) != Tile::ground) grid.set_open({x, y}, false);
    }
  }
  return grid;
}

}  // namespace quarters::outpost
