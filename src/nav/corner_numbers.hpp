#pragma once

#include <array>

#include "nav/grid.hpp"

namespace quarters::nav {

// A number for some of a grid's tiles. Few have one, so it keeps a bit for each tile and a list for each
// square, which is small enough to stay in the caches.
class CornerNumbers {
 public:
  explicit CornerNumbers(const Grid& grid)
      : squares_across_(grid.width() / side + 1), squares_(squares_across_ * (grid.height() / side + 1)) {}

  // Square by square.
  std::size_t order_of(Cell tile) const {
    return (square_of(tile) * side + tile.y % side) * side + tile.x % side;
  }

  bool has(Cell tile) const { return (row_of(tile).tiles & bit_of(tile)) != 0; }
  int operator[](Cell tile) const { return squares_[square_of(tile)].numbers[place_of(tile)]; }

  void insert(Cell tile, int number) {
    std::vector<int>& numbers = squares_[square_of(tile)].numbers;
    numbers.insert(numbers.begin() + place_of(tile), number);
    flip(tile, 1);
  }
  void erase(Cell tile) {
    std::vector<int>& numbers = squares_[square_of(tile)].numbers;
    numbers.erase(numbers.begin() + place_of(tile));
    flip(tile, -1);
  }

 private:
  static constexpr unsigned side = 32;

  struct Row {
    std::uint32_t tiles = 0;
    int in_earlier_rows = 0;
  };
  struct Square {
    std::array<Row, side> rows;
    std::vector<int> numbers;
  };

  static std::uint32_t bit_of(Cell tile) { return 1U << tile.x % side; }
  std::size_t square_of(Cell tile) const { return tile.y / side * squares_across_ + tile.x / side; }
  const Row& row_of(Cell tile) const { return squares_[square_of(tile)].rows[tile.y % side]; }
  int place_of(Cell tile) const {
    return row_of(tile).in_earlier_rows + std::popcount(row_of(tile).tiles & (bit_of(tile) - 1));
  }

  void flip(Cell tile, int growth) {
    std::array<Row, side>& rows = squares_[square_of(tile)].rows;
    rows[tile.y % side].tiles ^= bit_of(tile);
    for (unsigned later = tile.y % side + 1; later < side; ++later) rows[later].in_earlier_rows += growth;
  }

  std::size_t squares_across_;
  std::vector<Square> squares_;
};

}  // namespace quarters::nav
