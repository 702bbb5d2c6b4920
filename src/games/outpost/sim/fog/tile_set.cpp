#include "games/outpost/sim/fog/tile_set.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/error.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

bool TileSet::fit_to(Cell map_size) {
  const std::vector<int> held = runs();
  size_ = map_size;
  words_.resize((size_.x * size_.y + 63) / 64);
  return std::accumulate(held.begin(), held.end(), 0) <= size_.x * size_.y;
}

bool TileSet::has_any_of(const Rect& area) const {
  const Cell first = cell_at(area.top_left());
  const Cell end = cell_at(area.bottom_right());
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      if (has({x, y})) return true;
    }
  }
  return false;
}

void TileSet::clear() { std::fill(words_.begin(), words_.end(), 0); }

void TileSet::add_run(int first, int end) {
  while (first < end) {
    const int count = std::min(end - first, 64 - first % 64);
    words_[first / 64] |= ~std::uint64_t{0} >> (64 - count) << first % 64;
    first += count;
  }
}

// The discs' centres are a tile apart.
void TileSet::add_row_of_discs(Vec2 first, int count, double radius) {
  const auto tile_from = [](double edge, int tiles) {
    return static_cast<int>(std::clamp(edge + 0.5, 0.0, static_cast<double>(tiles)));
  };
  const double last_x = first.x + (count - 1);
  const int end = tile_from(first.y + radius, size_.y);
  for (int y = tile_from(first.y - radius, size_.y); y < end; ++y) {
    const double rise = y + 0.5 - first.y;
    if (rise * rise >= radius * radius) continue;
    const double half = std::sqrt(radius * radius - rise * rise);
    add_run(y * size_.x + tile_from(first.x - half, size_.x),
            y * size_.x + tile_from(last_x + half, size_.x));
  }
}

void TileSet::add_discs(const TileSet& centres, double radius) {
  const std::vector<int> lengths = centres.runs();
  int bit = 0;
  for (std::size_t index = 0; index < lengths.size(); index += 2) {
    bit += lengths[index];
    for (const int end = bit + lengths[index + 1]; bit < end;) {
      const Cell first{bit % size_.x, bit / size_.x};
      const int count = std::min(end - bit, size_.x - first.x);
      add_row_of_discs(centre_of(first), count, radius);
      bit += count;
    }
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
    words_.resize((end + 63) / 64);
    if (index % 2 == 1) add_run(first, end);
    first = end;
  }
}

}  // namespace quarters::outpost
