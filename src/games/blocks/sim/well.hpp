#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "games/blocks/sim/piece.hpp"

namespace quarters::blocks {

// The cells that have locked. Row 0 is the top one in sight, and the hidden rows above it have negative y.
class Well {
 public:
  static constexpr int width = 10;
  static constexpr int height = 20;
  static constexpr int top = -20;
  static constexpr char empty = '.';
  static constexpr char garbage = '#';
  static constexpr std::uint16_t full_bits = (1U << width) - 1;

  // The rows rest on the floor, top one first.
  explicit Well(std::span<const std::string> rows = {});

  // `empty`, `garbage` or a piece's letter.
  char at(Cell cell) const { return letters_[index_of(cell.y)][static_cast<std::size_t>(cell.x)]; }
  // Bit x is set where column x is filled.
  std::uint16_t bits(int y) const { return bits_[index_of(y)]; }
  std::string row_text(int y) const { return {letters_[index_of(y)].data(), width}; }
  // The walls and the floor are filled too.
  bool is_filled(Cell cell) const {
    return cell.x < 0 || cell.x >= width || cell.y < top || cell.y >= height ||
           ((bits(cell.y) >> cell.x) & 1) != 0;
  }
  bool is_full(int y) const { return bits(y) == full_bits; }
  bool has_garbage(int y) const;
  int full_rows() const;
  int garbage_rows() const;
  // The highest row with a cell in it; `height` if there is none.
  int skyline() const;
  bool is_empty_but_for_full_rows() const;

  bool fits(const Piece& piece) const;
  bool supports(const Piece& piece) const { return !fits(piece.moved({0, 1})); }
  // Where it would come to rest.
  Piece dropped(Piece piece) const;
  void lock(const Piece& piece);
  void remove_full_rows();
  // Pushes everything up by a row of garbage. Returns false if cells were pushed out at the top.
  bool raise(int hole);

  void describe(Fields& fields);

 private:
  static constexpr std::size_t row_count = height - top;

  static std::size_t index_of(int y) { return static_cast<std::size_t>(y - top); }
  // The bits of that row and of the three under it.
  std::uint64_t four_rows(int y) const;
  void fill(Cell cell, char letter);
  void clear_row(int y);
  void copy_row(int from, int to);

  // The bits lie together, so that one word holds all the rows that a piece can touch. Those under the floor
  // are full.
  std::array<std::uint16_t, row_count + 4> bits_{};
  std::array<std::array<char, width>, row_count> letters_;
};

}  // namespace quarters::blocks
