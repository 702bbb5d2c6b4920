#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/fields.hpp"

namespace quarters::outpost {

// A row of a disc.
struct Chord {
  int y;
  int first;
  int end;
};

// Visits each row of the tiles whose centres are within the radius.
template <class Visit>
void each_chord_of(Vec2 centre, double radius, Visit visit) {
  for (int y = round_to_int(centre.y - radius); y < round_to_int(centre.y + radius); ++y) {
    const double rise = y + 0.5 - centre.y;
    if (rise * rise >= radius * radius) continue;
    const double half = std::sqrt(radius * radius - rise * rise);
    visit(Chord{y, round_to_int(centre.x - half), round_to_int(centre.x + half)});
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
  void add(Cell tile);
  // These two leave out what is off the map.
  void add_disc(Vec2 centre, double radius);
  // The chords are counted from the tile, and then from each of the next `count - 1` in its row.
  void add_discs(std::span<const Chord> disc, Cell tile, int count);
  void add(const TileSet& other);
  void keep_only(const TileSet& other);

  friend bool operator==(const TileSet&, const TileSet&) = default;
  void describe(Fields& fields, std::string_view key);

 private:
  // Eight bytes hold so many tiles, wherever in its byte the first is.
  static constexpr int window = 56;
  static_assert(std::endian::native == std::endian::little);

  unsigned char* bytes() { return reinterpret_cast<unsigned char*>(words_.data()); }
  static void add_run(unsigned char* bytes, int first, int end);
  void make_room_for(int tiles);
  std::vector<int> runs() const;

  Cell size_;
  std::vector<std::uint64_t> words_;
};

}  // namespace quarters::outpost
