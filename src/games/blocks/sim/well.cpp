#include "games/blocks/sim/well.hpp"

#include <algorithm>
#include <cstring>

#include "games/blocks/sim/tables.hpp"

namespace quarters::blocks {
namespace {

// A piece's cells as the bits of four rows, from the top left corner of the box round them.
struct Stamp {
  std::array<std::uint16_t, 4> rows{};
  // That corner as seen from the centre, and the last column that it can be in.
  std::int8_t left = 0;
  std::int8_t up = 0;
  std::int8_t last_column = Well::width;
};

constexpr Stamp stamp_for(const Cells& offsets) {
  Cell corner = offsets[0];
  for (const Cell cell : offsets) corner = {std::min(corner.x, cell.x), std::min(corner.y, cell.y)};
  Stamp stamp{.left = static_cast<std::int8_t>(corner.x), .up = static_cast<std::int8_t>(corner.y)};
  for (const Cell offset : offsets) {
    const Cell cell = offset - corner;
    stamp.rows[static_cast<std::size_t>(cell.y)] |= 1U << cell.x;
    stamp.last_column = std::min(stamp.last_column, static_cast<std::int8_t>(Well::width - 1 - cell.x));
  }
  return stamp;
}

// By rules, kind and turns.
constexpr auto stamps = [] {
  std::array<Stamp, 2 * kind_letters.size() * 4> all{};
  std::size_t index = 0;
  for (const tables::Shapes& shapes : tables::all_shapes) {
    for (const auto& states : shapes) {
      for (const Cells& offsets : states) all[index++] = stamp_for(offsets);
    }
  }
  return all;
}();

const Stamp& stamp_of(const Piece& piece) {
  const std::size_t kind =
      static_cast<std::size_t>(piece.rules) * kind_letters.size() + static_cast<std::size_t>(piece.kind);
  return stamps[4 * kind + static_cast<std::size_t>(piece.turns)];
}

std::uint64_t word_at(const std::uint16_t* four_rows) {
  std::uint64_t word = 0;
  std::memcpy(&word, four_rows, sizeof word);
  return word;
}

}  // namespace

Well::Well(std::span<const std::string> rows) {
  std::memset(&letters_, empty, sizeof letters_);
  std::fill(bits_.begin() + row_count, bits_.end(), full_bits);
  int y = height - static_cast<int>(rows.size());
  for (const std::string& text : rows) {
    for (int x = 0; x < width; ++x) {
      if (const char letter = text[static_cast<std::size_t>(x)]; letter != empty) fill({x, y}, letter);
    }
    ++y;
  }
}

void Well::fill(Cell cell, char letter) {
  letters_[index_of(cell.y)][static_cast<std::size_t>(cell.x)] = letter;
  bits_[index_of(cell.y)] |= 1U << cell.x;
}

void Well::clear_row(int y) {
  letters_[index_of(y)].fill(empty);
  bits_[index_of(y)] = 0;
}

void Well::copy_row(int from, int to) {
  letters_[index_of(to)] = letters_[index_of(from)];
  bits_[index_of(to)] = bits(from);
}

std::uint64_t Well::four_rows(int y) const { return word_at(&bits_[index_of(y)]); }

bool Well::has_garbage(int y) const {
  const auto& letters = letters_[index_of(y)];
  return std::find(letters.begin(), letters.end(), garbage) != letters.end();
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
  // The full rows under the floor stop both.
  while (four_rows(y) == 0) y += 4;
  while (bits(y) == 0) ++y;
  return y;
}

bool Well::is_empty_but_for_full_rows() const {
  return std::all_of(bits_.begin(), bits_.end(),
                     [](std::uint16_t row) { return row == 0 || row == full_bits; });
}

bool Well::fits(const Piece& piece) const {
  const Stamp& stamp = stamp_of(piece);
  const Cell corner = piece.centre + Cell{stamp.left, stamp.up};
  return corner.x >= 0 && corner.x <= stamp.last_column && corner.y >= top && corner.y < height &&
         (four_rows(corner.y) & word_at(stamp.rows.data()) << corner.x) == 0;
}

Piece Well::dropped(Piece piece) const {
  if (supports(piece)) return piece;
  const Stamp& stamp = stamp_of(piece);
  const std::uint64_t cells = word_at(stamp.rows.data()) << (piece.centre.x + stamp.left);
  while ((four_rows(piece.centre.y + stamp.up + 1) & cells) == 0) ++piece.centre.y;
  return piece;
}

void Well::lock(const Piece& piece) {
  for (const Cell cell : piece.cells()) fill(cell, letter_of(piece.kind));
}

void Well::remove_full_rows() {
  int to = height - 1;
  for (int from = height - 1; from >= top; --from) {
    if (!is_full(from)) copy_row(from, to--);
  }
  for (; to >= top; --to) clear_row(to);
}

bool Well::raise(int hole) {
  const bool has_room = bits(top) == 0;
  for (int y = top + 1; y < height; ++y) copy_row(y, y - 1);
  clear_row(height - 1);
  for (int x = 0; x < width; ++x) {
    if (x != hole) fill({x, height - 1}, garbage);
  }
  return has_room;
}

void Well::describe(Fields& fields) {
  std::vector<std::string> rows;
  for (int y = skyline(); y < height; ++y) rows.push_back(row_text(y));
  fields.required("rows", rows, sized(0, row_count));
  if (!fields.reading()) return;
  for (std::string& text : rows) text.resize(width, empty);
  *this = Well(rows);
}

}  // namespace quarters::blocks
