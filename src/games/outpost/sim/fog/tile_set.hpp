#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "core/fields.hpp"

namespace quarters::outpost {

// Visits each row of the tiles whose centres are within the radius, with its y, its first x and its end.
template <class Visit>
void each_chord_of(Vec2 centre, double radius, Visit visit) {
  for (int y = round_to_int(centre.y - radius); y < round_to_int(centre.y + radius); ++y) {
    const double rise = y + 0.5 - centre.y;
    if (rise * rise >= radius * radius) continue;
    const double half = std::sqrt(radius * radius - rise * rise);
    visit(y, round_to_int(centre.x - half), round_to_int(centre.x + half));
  }
}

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
  // These two leave out what is off the map.
  void add_row(int y, int first, int end) {
    if (y >= 0 && y < size_.y)
      add_run(y * size_.x + std::max(first, 0), y * size_.x + std::min(end, size_.x));
  }
  void add_disc(Vec2 centre, double radius);
  void add(const TileSet& other);
  void keep_only(const TileSet& other);

  friend bool operator==(const TileSet&, const TileSet&) = default;
  void describe(Fields& fields, std::string_view key);

 private:
  // Eight bytes hold so many tiles, wherever in its byte the first is.
  static constexpr int window = 56;
  static_assert(std::endian::native == std::endian::little);

  void add_run(int first, int end) {
    auto* const bytes = reinterpret_cast<unsigned char*>(words_.data());
    for (; first < end; first += window) {
      std::uint64_t tiles = 0;
      std::memcpy(&tiles, bytes + (first >> 3), sizeof tiles);
      tiles |= ((std::uint64_t{1} << std::min(end - first, window)) - 1) << (first & 7);
      std::memcpy(bytes + (first >> 3), &tiles, sizeof tiles);
    }
  }
  void make_room_for(int tiles);
  std::vector<int> runs() const;

  Cell size_;
  std::vector<std::uint64_t> words_;
};

}  // namespace quarters::outpost
