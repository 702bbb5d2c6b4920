#pragma once

#include "games/blocks/bot/stack.hpp"

namespace quarters::blocks::bot {

// A bit for each row, from the floor up.
using Rows = std::uint32_t;

constexpr Rows rows_under(int y) { return (Rows{1} << y) - 1; }

// A stack by its columns, which is the quick form to judge it in. It keeps only the lowest thirty rows, so
// it cannot say where a piece fits.
class Columns {
 public:
  explicit Columns(const Stack& stack) {
    constexpr int rows_kept = 30;
    for (int y = 0; y < std::min(stack.height(), rows_kept); ++y) {
      for (unsigned left = stack.row(y); left != 0; left &= left - 1) fill({std::countr_zero(left), y});
    }
  }

  Rows filled(int x) const { return filled_[x]; }
  int height(int x) const { return heights_[x]; }
  // The empty cells that lie under a filled one.
  Rows holes(int x) const { return rows_under(heights_[x]) & ~filled_[x]; }

  int height() const {
    int most = 0;
    for (const int each : heights_) most = std::max(most, each);
    return most;
  }

  // The cells up to the top of each column.
  int area() const {
    int sum = 0;
    for (const int each : heights_) sum += each;
    return sum;
  }

  void add(const Placement& placement) {
    const Cell corner{placement.column(), placement.row()};
    for (const Cell cell : placement.shape->cells) fill(corner + cell);
  }

  // Removes the rows that are then full, and returns their number.
  int lock(const Placement& placement) {
    add(placement);
    Rows full = ~Rows{0};
    for (const Rows column : filled_) full &= column;
    return full == 0 ? 0 : remove(full);
  }

  int remove(Rows rows) {
    int count = 0;
    for (; rows != 0; rows = (rows & (rows - 1)) >> 1, ++count) {
      const Rows under = rows_under(std::countr_zero(rows));
      for (Rows& column : filled_) column = (column & under) | (column >> 1 & ~under);
    }
    for (int x = 0; x < Well::width; ++x) heights_[x] = std::bit_width(filled_[x]);
    return count;
  }

  Word hash() const {
    Word mixed = 0;
    for (const Rows column : filled_) mixed = (mixed + column) * 0x9e3779b97f4a7c15;
    return mixed;
  }

 private:
  void fill(Cell cell) {
    filled_[cell.x] |= Rows{1} << cell.y;
    heights_[cell.x] = std::max(heights_[cell.x], cell.y + 1);
  }

  std::array<Rows, Well::width> filled_{};
  std::array<int, Well::width> heights_{};
};

}  // namespace quarters::blocks::bot
