#include "games/outpost/sim/terrain.hpp"

#include "nav/moving_ai.hpp"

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

nav::Grid Terrain::walkable() const { return nav::MapFile{rows_}.walkable(); }

}  // namespace quarters::outpost
