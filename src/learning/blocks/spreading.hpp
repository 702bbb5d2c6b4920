#pragma once

#include "games/blocks/bot/shape.hpp"

// Finds where a piece can get to, by the sim's shapes and kicks. The bot's move generator is made for the
// low, tidy stacks that the bot keeps. A learner's are high and full of holes, on which this is several times
// as quick: it has a word for each column and all columns in one vector, so a fall is one addition and little
// branches.
namespace quarters::learning::for_blocks {

using namespace blocks;

// A bit for each row of a column, with the floor's the highest.
using Column = std::uint32_t;
inline constexpr int rows_in_a_column = 32;
inline constexpr std::size_t columns_in_a_vector = 16;
constexpr Column bit_of_row(int row) { return Column{1} << (rows_in_a_column - 1 - row); }

// Places of a piece's corner, by its turns and column.
using Places = std::array<std::array<Column, columns_in_a_vector>, 4>;

// The places that had been reached after each wave. A wave is a step or a turn, and then a fall.
struct Waves {
  std::array<Places, 64> after;
  std::size_t count = 0;
};

// A well's filled cells, with its right wall.
class Filled {
 public:
  explicit Filled(const Well& well);

  // Writes `Well::width` columns of resting places for each of the four turns, of which those with the cells
  // of an earlier one are empty; and some zeros after them. It returns false if the piece can climb too high
  // to be followed.
  bool spread(const bot::Shapes& shapes, const Piece& start, Column* resting, Waves* waves = nullptr) const;

 private:
  std::array<Column, 2 * columns_in_a_vector> columns_;
  int height_;
};

// Each kind's shapes, with the kicks of a game.
using PieceShapes = std::array<bot::Shapes, kind_letters.size()>;
PieceShapes shapes_under(Rules rules, Movement movement);

}  // namespace quarters::learning::for_blocks
