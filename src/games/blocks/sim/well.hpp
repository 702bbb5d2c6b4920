#pragma once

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

  // The rows rest on the floor, top one first.
  explicit Well(std::span<const std::string> rows = {});

  // `empty`, '#' or a piece's letter.
  char at(Cell cell) const { return row(cell.y)[static_cast<std::size_t>(cell.x)]; }
  std::string row_text(int y) const { return {row(y).begin(), row(y).end()}; }
  bool is_full(int y) const;
  int full_rows() const;

  bool fits(const Piece& piece) const;
  // Where it would come to rest.
  Piece dropped(Piece piece) const;
  void lock(const Piece& piece);
  void remove_full_rows();

  void describe(Fields& fields);

 private:
  using Row = std::array<char, width>;

  const Row& row(int y) const { return rows_[static_cast<std::size_t>(y - top)]; }
  Row& row(int y) { return rows_[static_cast<std::size_t>(y - top)]; }

  std::array<Row, height - top> rows_{};
};

}  // namespace quarters::blocks
