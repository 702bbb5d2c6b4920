#include "nav/grid.hpp"

#include <array>
#include <iterator>

namespace quarters::nav {

BitLines::BitLines(int length, int lines)
    : stride_(length / 64 + 4), words_(stride_ * (lines + 2), ~std::uint64_t{0}) {
  for (int line = 0; line < lines; ++line) {
    for (int at = 0; at < length; at += 64) {
      words_[word_of(line, at)] = length - at >= 64 ? 0 : ~std::uint64_t{0} << (length - at);
    }
  }
}

void BitLines::set(int line, int from, int end, bool is_blocked) {
  for (int at = from; at < end; at = (at | 63) + 1) {
    const std::uint64_t bits = ~std::uint64_t{0} >> (64 - std::min(end - at, 64)) << (at & 63);
    std::uint64_t& word = words_[word_of(line, at)];
    word = is_blocked ? word | bits : word & ~bits;
  }
}

int BitLines::next(int line, int from, int end, std::uint64_t flip) const {
  for (int at = from; at < end; at += 64) {
    const std::uint64_t found = window(line, at) ^ flip;
    if (found != 0) return std::min(end, at + std::countr_zero(found));
  }
  return end;
}

Grid::Grid(int width, int height)
    : width_(width), height_(height), rows_(width, height), columns_(height, width) {}

bool Grid::all_open(const Rect& area) const {
  if (area.x < 0 || area.y < 0 || area.right() > width_ || area.bottom() > height_) return false;
  const Cell first = cell_at(area.top_left());
  const Cell end = cell_at(area.bottom_right());
  for (int y = first.y; y < end.y; ++y) {
    if (rows_.next_blocked(y, first.x, end.x) < end.x) return false;
  }
  return true;
}

void Grid::set_open(Cell tile, bool is_open) {
  rows_.set(tile.y, tile.x, tile.x + 1, !is_open);
  columns_.set(tile.x, tile.y, tile.y + 1, !is_open);
}

void Grid::set_all_open(const Rect& area, bool is_open) {
  const Cell first = cell_at(area.top_left());
  const Cell end = cell_at(area.bottom_right());
  for (int y = first.y; y < end.y; ++y) rows_.set(y, first.x, end.x, !is_open);
  for (int x = first.x; x < end.x; ++x) columns_.set(x, first.y, end.y, !is_open);
}

// There is at most one for each square of eight tiles.
std::vector<Rect> areas_closed(const Grid& before, const Grid& after) {
  std::vector<Rect> areas;
  for (int top = 0; top < before.height(); top += 8) {
    for (int left = 0; left < before.width(); left += 64) {
      std::array<Rect, 8> squares{};
      for (int y = top; y < std::min(top + 8, before.height()); ++y) {
        std::uint64_t closed = after.rows().window(y, left) & ~before.rows().window(y, left);
        for (; closed != 0; closed &= closed - 1) {
          const int along = std::countr_zero(closed);
          const Rect tile = Rect::around(centre_of({left + along, y}), {1, 1});
          Rect& area = squares[along / 8];
          area = area.empty() ? tile : area.united(tile);
        }
      }
      std::copy_if(squares.begin(), squares.end(), std::back_inserter(areas),
                   [](const Rect& area) { return !area.empty(); });
    }
  }
  return areas;
}

}  // namespace quarters::nav
