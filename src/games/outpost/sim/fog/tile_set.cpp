#include "games/outpost/sim/fog/tile_set.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

#include "core/error.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

bool TileSet::fit_to(Cell map_size) {
  const std::vector<int> held = runs();
  size_ = map_size;
  make_room_for(size_.x * size_.y);
  return std::accumulate(held.begin(), held.end(), 0) <= size_.x * size_.y;
}

// A window that begins at the last tile reaches into a spare word.
void TileSet::make_room_for(int tiles) { words_.resize(tiles / 64 + 2); }

bool TileSet::has_any_of(const Rect& area) const {
  // What lies off the map is cut off, so there is no need to round down.
  const int right = std::min(static_cast<int>(area.right()), size_.x);
  const int top = std::max(static_cast<int>(area.y), 0);
  const int bottom = std::min(static_cast<int>(area.bottom()), size_.y);
  const auto* const bytes = reinterpret_cast<const unsigned char*>(words_.data());
  for (int left = std::max(static_cast<int>(area.x), 0); left < right; left += window) {
    std::uint64_t found = 0;
    for (int first = top * size_.x + left; first < bottom * size_.x; first += size_.x) {
      std::uint64_t tiles = 0;
      std::memcpy(&tiles, bytes + (first >> 3), sizeof tiles);
      found |= tiles >> (first & 7);
    }
    if (found << (64 - std::min(right - left, window)) != 0) return true;
  }
  return false;
}

void TileSet::clear() { std::fill(words_.begin(), words_.end(), 0); }

void TileSet::add_run(unsigned char* bytes, int first, int end) {
  for (; first < end; first += window) {
    std::uint64_t tiles = 0;
    std::memcpy(&tiles, bytes + (first >> 3), sizeof tiles);
    tiles |= ((std::uint64_t{1} << std::min(end - first, window)) - 1) << (first & 7);
    std::memcpy(bytes + (first >> 3), &tiles, sizeof tiles);
  }
}

void TileSet::add(Cell tile) { add_run(bytes(), tile.y * size_.x + tile.x, tile.y * size_.x + tile.x + 1); }

void TileSet::add_disc(Vec2 centre, double radius) {
  each_chord_of(centre, radius, [&](Chord chord) { add_discs({&chord, 1}, {}, 1); });
}

void TileSet::add_discs(std::span<const Chord> disc, Cell tile, int count) {
  // A write through bytes could change any member, so they are read first.
  unsigned char* const all = bytes();
  const Cell size = size_;
  for (const Chord chord : disc) {
    const int y = tile.y + chord.y;
    if (y < 0 || y >= size.y) continue;
    add_run(all, y * size.x + std::max(tile.x + chord.first, 0),
            y * size.x + std::min(tile.x + count - 1 + chord.end, size.x));
  }
}

void TileSet::add(const TileSet& other) {
  for (std::size_t index = 0; index < words_.size(); ++index) words_[index] |= other.words_[index];
}

void TileSet::keep_only(const TileSet& other) {
  for (std::size_t index = 0; index < words_.size(); ++index) words_[index] &= other.words_[index];
}

std::vector<int> TileSet::runs() const {
  std::vector<int> lengths;
  int last_edge = 0;
  std::uint64_t carry = 0;
  for (std::size_t index = 0; index <= words_.size(); ++index) {
    const std::uint64_t word = index < words_.size() ? words_[index] : 0;
    for (std::uint64_t edges = word ^ (word << 1 | carry); edges != 0; edges &= edges - 1) {
      const int edge = static_cast<int>(index) * 64 + std::countr_zero(edges);
      lengths.push_back(edge - last_edge);
      last_edge = edge;
    }
    carry = word >> 63;
  }
  return lengths;
}

void TileSet::describe(Fields& fields, std::string_view key) {
  constexpr int most_tiles = most_tiles_a_side * most_tiles_a_side;
  std::vector<int> lengths = fields.reading() ? std::vector<int>() : runs();
  fields.sparse(key, lengths, between(0, most_tiles));
  if (!fields.reading()) return;
  *this = {};
  int first = 0;
  for (std::size_t index = 0; index < lengths.size(); ++index) {
    const int end = first + lengths[index];
    if (end > most_tiles) fields.fail_at(key, english_only("the runs cover more tiles than any map has"));
    make_room_for(end);
    if (index % 2 == 1) add_run(bytes(), first, end);
    first = end;
  }
}

}  // namespace quarters::outpost
