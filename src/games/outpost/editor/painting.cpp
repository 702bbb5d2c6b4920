#include "games/outpost/editor/painting.hpp"

#include "games/outpost/sim/terrain.hpp"

namespace quarters::outpost::editor {
namespace {

// A little under half, so that a width of 3 is a cross and no line of width 1 has a gap at a corner.
double reach_of(int width) { return width == 1 ? 0.71 : width / 2.0 - 0.1; }

bool is_within(Vec2 from, Vec2 to, double reach, Vec2 point) {
  return length_squared(nearest_on_segment(from, to, point) - point) <= reach * reach;
}

}  // namespace

void Brush::line(Cell from, Cell to, int width) {
  const double reach = reach_of(width);
  const int margin = width / 2;
  const Rect box = square_of(from).united(square_of(to)).grown(margin).intersection(map_.bounds());
  std::vector<Cell> tiles;
  each_tile_in(box, [&](Cell tile) {
    if (is_within(centre_of(from), centre_of(to), reach, centre_of(tile))) tiles.push_back(tile);
  });
  for (const Reflection& reflect : reflections_) {
    for (const Cell tile : tiles) map_.paint(reflect(tile), letter_);
  }
}

void Brush::rectangle(const Rect& tiles) {
  for (const Reflection& reflect : reflections_)
    each_tile_in(reflect(tiles).intersection(map_.bounds()), [&](Cell tile) { map_.paint(tile, letter_); });
}

void Brush::fill(Cell from) {
  for (const Reflection& reflect : reflections_) flood(reflect(from));
}

void Brush::flood(Cell from) {
  if (!map_.contains(from)) return;
  const auto sort_of = [](char letter) {
    return is_level(letter) ? letter : static_cast<int>(tile_for(letter).value_or(Tile::rock));
  };
  const auto sort_at = [&](Cell tile) {
    return sort_of(is_level(letter_) ? map_.level(tile) : map_.letter(tile));
  };
  const int old = sort_at(from);
  if (old == sort_of(letter_)) return;
  // Tiles under things keep their letter, so the letters alone cannot say where it has been.
  const Cell size = map_.size();
  std::vector<bool> seen(static_cast<std::size_t>(size.x) * size.y);
  const auto is_open = [&](Cell tile) {
    return map_.contains(tile) && !seen[tile.y * size.x + tile.x] && sort_at(tile) == old;
  };
  for (std::vector<Cell> seeds{from}; !seeds.empty();) {
    Cell tile = seeds.back();
    seeds.pop_back();
    if (!is_open(tile)) continue;
    while (is_open(tile - Cell{1, 0})) --tile.x;
    for (const int first = tile.x; is_open(tile); ++tile.x) {
      seen[tile.y * size.x + tile.x] = true;
      map_.paint(tile, letter_);
      for (const Cell beside : {tile - Cell{0, 1}, tile + Cell{0, 1}}) {
        if (is_open(beside) && (tile.x == first || !is_open(beside - Cell{1, 0}))) seeds.push_back(beside);
      }
    }
  }
}

void erase_things(Map& map, Symmetry symmetry, Cell from, Cell to, int width) {
  for (const Reflection& reflect : reflections_of(symmetry, map.size())) {
    const Vec2 start = reflect(centre_of(from));
    const Vec2 end = reflect(centre_of(to));
    map.remove_if([&](const ThingSetup& thing) {
      const Vec2 nearest = tiles_of(thing).nearest_to(nearest_on_segment(start, end, thing.position));
      return is_within(start, end, width / 2.0 - 0.1, nearest);
    });
  }
}

}  // namespace quarters::outpost::editor
