#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "core/geometry.hpp"

namespace quarters::nav {

// Lines of tiles, one bit each, set where a tile is blocked. All that lies round them is blocked too, so a
// scan needs no bounds check.
class BitLines {
 public:
  BitLines(int length, int lines);

  // `line` may be one outside the grid, and `at` up to 64.
  bool blocked(int line, int at) const { return blocked_at(bit_of(line, at)); }
  // The tiles in [from, end).
  void set(int line, int from, int end, bool is_blocked);
  void flip(int line, int at) { words_[word_of(line, at)] ^= std::uint64_t{1} << (at & 63); }
  friend bool operator==(const BitLines&, const BitLines&) = default;

  // The 64 tiles from `at` on, the first in the lowest bit.
  std::uint64_t window(int line, int at) const {
    const std::size_t word = word_of(line, at);
    const int shift = at & 63;
    return words_[word] >> shift | words_[word + 1] << 1 << (63 - shift);
  }

  // Whether any of the nine tiles round this one is blocked. It must be in the grid.
  bool any_blocked_round(int line, int at) const {
    const std::size_t bit = bit_of(line - 1, at - 1);
    std::uint16_t found = 0;
    for (std::size_t each = 0; each < 3; ++each) {
      std::uint16_t tiles = 0;
      std::memcpy(&tiles, bytes() + bit / 8 + each * stride_ * 8, sizeof tiles);
      found |= tiles;
    }
    return (found >> bit % 8 & 7) != 0;
  }

  // The first such tile in [from, end), or `end`.
  int next_blocked(int line, int from, int end) const { return next(line, from, end, 0); }
  int next_open(int line, int from, int end) const { return next(line, from, end, ~std::uint64_t{0}); }

  // How many open tiles lie in a row beyond `at`, going up the line (`way` is 1) or down it (-1). It may stop
  // counting once there are `enough`.
  int open_beyond(int line, int at, int way, int enough = INT32_MAX) const {
    return open_from(bit_of(line, at + way), way, enough);
  }

  // The same test for a tile given by its place among all the bits, which is quicker to step along.
  std::size_t bit_of(int line, int at) const { return (line + 1) * stride_ * 64 + at + 64; }
  bool blocked_at(std::size_t bit) const { return (words_[bit / 64] >> bit % 64 & 1) != 0; }
  const char* bytes() const { return reinterpret_cast<const char*>(words_.data()); }
  int open_from(std::size_t bit, int way, int enough) const {
    static_assert(std::endian::native == std::endian::little);
    const char* first = bytes() + bit / 8 - (way > 0 ? 0 : 7);
    for (int count = 0;; first += 7 * way) {
      std::uint64_t found = 0;
      std::memcpy(&found, first, sizeof found);
      found = way > 0 ? found >> bit % 8 : found << (7 - bit % 8);
      if (found != 0) return count + (way > 0 ? std::countr_zero(found) : std::countl_zero(found));
      count += 56;
      if (count >= enough) return count;
    }
  }
  // The same where long runs are common. It reads two words at once, and so seldom branches.
  int far_open_from(std::size_t bit, int way) const {
    const auto open_in = [&](int word) {
      std::uint64_t found = 0;
      std::memcpy(&found, bytes() + bit / 8 - (way > 0 ? 0 : 7) + 7 * way * word, sizeof found);
      return way > 0 ? std::countr_zero(found >> bit % 8) : std::countl_zero(found << (7 - bit % 8));
    };
    const int first = open_in(0);
    const int count = std::min(first, 56) + open_in(1) * static_cast<int>(first >= 56);
    return count < 112 ? count : 112 + open_from(bit + 112 * way, way, INT32_MAX);
  }

 private:
  std::size_t word_of(int line, int at) const { return (line + 1) * stride_ + ((at + 64) >> 6); }
  int next(int line, int from, int end, std::uint64_t flip) const;

  std::size_t stride_;
  std::vector<std::uint64_t> words_;
};

// Points joined by straight legs.
using Path = std::vector<Vec2>;

// Which tiles can be walked on. It starts all open.
class Grid {
 public:
  Grid(int width, int height);

  int width() const { return width_; }
  int height() const { return height_; }
  Rect bounds() const { return {0, 0, static_cast<double>(width_), static_cast<double>(height_)}; }
  bool contains(Cell tile) const { return tile.x >= 0 && tile.y >= 0 && tile.x < width_ && tile.y < height_; }
  bool open(Cell tile) const { return contains(tile) && !rows_.blocked(tile.y, tile.x); }
  // An area lies on whole tiles.
  bool all_open(const Rect& area) const;

  void set_open(Cell tile, bool is_open);
  void flip(Cell tile) {
    rows_.flip(tile.y, tile.x);
    columns_.flip(tile.x, tile.y);
  }
  void set_all_open(const Rect& area, bool is_open);

  const BitLines& rows() const { return rows_; }
  const BitLines& columns() const { return columns_; }
  friend bool operator==(const Grid& a, const Grid& b) { return a.width_ == b.width_ && a.rows_ == b.rows_; }

 private:
  int width_;
  int height_;
  BitLines rows_;
  BitLines columns_;
};

// Small areas that hold all the tiles that are open in one grid and blocked in a later one of the same size.
std::vector<Rect> areas_closed(const Grid& before, const Grid& after);

}  // namespace quarters::nav
