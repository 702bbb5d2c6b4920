#include "games/blocks/sim/well.hpp"

#include <algorithm>

namespace quarters::blocks {

Well::Well(std::span<const std::string> rows) {
  int y = height - static_cast<int>(rows.size());
  for (const std::string& text : rows) {
    for (int x = 0; x < width; ++x) {
      if (const char letter = text[static_cast<std::size_t>(x)]; letter != empty) fill({x, y}, letter);
    }
    ++y;
  }
}

void Well::fill(Cell cell, char letter) {
  row(cell.y).letters[static_cast<std::size_t>(cell.x)] = letter;
  row(cell.y).bits |= 1U << cell.x;
}

bool Well::has_garbage(int y) const {
  return std::find(row(y).letters.begin(), row(y).letters.end(), garbage) != row(y).letters.end();
}

int Well::full_rows() const {
  int count = 0;
  for (int y = top; y < height; ++y) count += is_full(y) ? 1 : 0;
  return count;
}

int Well::garbage_rows() const {
  int count = 0;
  for (int y = skyline(); y < height; ++y) count += has_garbage(y) ? 1 : 0;
  return count;
}

int Well::skyline() const {
  int y = top;
  while (y < height && bits(y) == 0) ++y;
  return y;
}

bool Well::is_empty_but_for_full_rows() const {
  return std::all_of(rows_.begin(), rows_.end(),
                     [](const Row& each) { return each.bits == 0 || each.bits == full_bits; });
}

bool Well::fits(const Piece& piece) const {
  const Cells& offsets = offsets_of(piece.rules, piece.kind, piece.turns);
  return !(is_filled(piece.centre + offsets[0]) || is_filled(piece.centre + offsets[1]) ||
           is_filled(piece.centre + offsets[2]) || is_filled(piece.centre + offsets[3]));
}

Piece Well::dropped(Piece piece) const {
  while (!supports(piece)) ++piece.centre.y;
  return piece;
}

void Well::lock(const Piece& piece) {
  for (const Cell cell : piece.cells()) fill(cell, letter_of(piece.kind));
}

void Well::remove_full_rows() {
  int to = height - 1;
  for (int from = height - 1; from >= top; --from) {
    if (!is_full(from)) row(to--) = row(from);
  }
  for (; to >= top; --to) row(to) = {};
}

bool Well::raise(int hole) {
  const bool has_room = bits(top) == 0;
  std::copy(rows_.begin() + 1, rows_.end(), rows_.begin());
  rows_.back() = {};
  for (int x = 0; x < width; ++x) {
    if (x != hole) fill({x, height - 1}, garbage);
  }
  return has_room;
}

void Well::describe(Fields& fields) {
  std::vector<std::string> rows;
  for (int y = skyline(); y < height; ++y) rows.push_back(row_text(y));
  fields.required("rows", rows, sized(0, rows_.size()));
  if (!fields.reading()) return;
  for (std::string& text : rows) text.resize(width, empty);
  *this = Well(rows);
}

}  // namespace quarters::blocks
