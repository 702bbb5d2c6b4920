#pragma once

#include <cstdint>
#include <vector>

#include "core/fields.hpp"

namespace quarters::outpost {

// Some tiles of a map, a bit for each. Files hold the lengths of the runs that are out and in by turns, row
// after row.
class TileSet {
 public:
  // It must be called before any use, and after reading. Returns false if it held tiles beyond that map.
  bool fit_to(Cell map_size);

  bool has(Cell tile) const {
    if (tile.x < 0 || tile.y < 0 || tile.x >= size_.x || tile.y >= size_.y) return false;
    const int bit = tile.y * size_.x + tile.x;
    return (words_[bit / 64] >> bit % 64 & 1) != 0;
  }
  // The area lies on whole tiles.
  bool has_any_of(const Rect& area) const;

  void clear();
  // The tiles whose centres are within the radius.
  void add_disc(Vec2 centre, double radius);
  void add(const TileSet& other);

  friend bool operator==(const TileSet&, const TileSet&) = default;
  void describe(Fields& fields, std::string_view key);

 private:
  void add_run(int first, int end);
  std::vector<int> runs() const;

  Cell size_;
  std::vector<std::uint64_t> words_;
};

}  // namespace quarters::outpost
