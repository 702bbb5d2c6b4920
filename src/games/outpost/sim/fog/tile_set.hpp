#pragma once

#include <cstdint>
#include <vector>

#include "core/fields.hpp"

namespace quarters::outpost {

// Some tiles of a map, a bit for each. Files hold the lengths of the runs that are out and in by turns, row
// after row.
class TileSet {
 public:
  // Call this before any use, and after reading. Returns false if the set held tiles beyond that map.
  bool fit_to(Cell map_size);

  bool has(Cell tile) const {
    if (tile.x < 0 || tile.y < 0 || tile.x >= size_.x || tile.y >= size_.y) return false;
    const int bit = tile.y * size_.x + tile.x;
    return (words_[bit / 64] >> bit % 64 & 1) != 0;
  }
  // The area lies on whole tiles.
  bool has_any_of(const Rect& area) const;

  void clear();
  // The tile must be on the map.
  void add(Cell tile) { add_run(tile.y * size_.x + tile.x, tile.y * size_.x + tile.x + 1); }
  // The tiles whose centres are within the radius.
  void add_disc(Vec2 centre, double radius) { add_row_of_discs(centre, 1, radius); }
  // A disc round the middle of each tile of another set, for little more than the cost of its outline.
  void add_discs(const TileSet& centres, double radius);
  void add(const TileSet& other);
  void keep_only(const TileSet& other);

  friend bool operator==(const TileSet&, const TileSet&) = default;
  void describe(Fields& fields, std::string_view key);

 private:
  void add_run(int first, int end);
  void add_row_of_discs(Vec2 first, int count, double radius);
  std::vector<int> runs() const;

  Cell size_;
  std::vector<std::uint64_t> words_;
};

}  // namespace quarters::outpost
