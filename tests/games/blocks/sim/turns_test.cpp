#include <set>

#include "support/blocks_games.hpp"

namespace quarters::blocks::trials {
namespace {

using testing::UnorderedElementsAreArray;
using Offsets = std::array<Cell, 5>;

// A well that is full but for the cells of two pieces.
Well well_with_room_for(const Piece& one, const Piece& other) {
  std::vector<std::string> rows(Well::height, "##########");
  for (const Piece& piece : {one, other}) {
    for (const Cell cell : piece.cells())
      rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] = '.';
  }
  return Well(rows);
}

// Leaves room for each offset in turn, and returns the indices of those that a turn took.
std::set<int> kicks_taken(std::string_view letters, int from, Verb verb, const Offsets& y_up) {
  std::set<int> taken;
  for (const char letter : letters) {
    const Piece piece{kind_of(letter), {4, 10}, from};
    const auto kicked = [&](Cell by) { return piece.turned(verb == Verb::cw ? 1 : -1).moved({by.x, -by.y}); };
    for (const Cell offset : y_up) {
      const Well well = well_with_room_for(piece, kicked(offset));
      const auto* first =
          std::find_if(y_up.begin(), y_up.end(), [&](Cell by) { return well.fits(kicked(by)); });
      const Moved moved = try_move(well, piece, verb).value();
      EXPECT_EQ(moved.piece, kicked(*first)) << letter << " from " << from;
      EXPECT_EQ(moved.kick, first - y_up.begin());
      taken.insert(moved.kick.value());
    }
  }
  return taken;
}

void expect_every_kick(std::string_view letters, const std::array<Offsets, 4>& table) {
  const std::set all{0, 1, 2, 3, 4};
  for (int from = 0; from < 4; ++from) {
    Offsets offsets = table[static_cast<std::size_t>(from)];
    EXPECT_EQ(kicks_taken(letters, from, Verb::cw, offsets), all);
    for (Cell& offset : offsets) offset = Cell{} - offset;
    EXPECT_EQ(kicks_taken(letters, (from + 1) % 4, Verb::ccw, offsets), all);
  }
}

TEST(BlocksTurns, EachKickOfTheThreeWidePieces) {
  expect_every_kick("JLSTZ", {{{{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
                               {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
                               {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
                               {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}});
}

TEST(BlocksTurns, EachKickOfTheIPiece) {
  expect_every_kick("I", {{{{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
                           {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
                           {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
                           {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}}}});
}

TEST(BlocksTurns, PiecesAppearFlatSideDownAndStepDownOneRow) {
  const std::vector<std::pair<char, Cells>> expected{
      {'I', {{{3, 0}, {4, 0}, {5, 0}, {6, 0}}}},   {'J', {{{3, -1}, {3, 0}, {4, 0}, {5, 0}}}},
      {'L', {{{5, -1}, {3, 0}, {4, 0}, {5, 0}}}},  {'T', {{{4, -1}, {3, 0}, {4, 0}, {5, 0}}}},
      {'S', {{{4, -1}, {5, -1}, {3, 0}, {4, 0}}}}, {'Z', {{{3, -1}, {4, -1}, {4, 0}, {5, 0}}}},
      {'O', {{{4, -1}, {5, -1}, {4, 0}, {5, 0}}}}};
  for (const auto& [letter, cells] : expected)
    EXPECT_THAT(cells_of(*start(format(R"("queue": "{}")", letter))), UnorderedElementsAreArray(cells))
        << letter;
  EXPECT_EQ(player_of(*start(format(R"("queue": "O", "board": [{}])", rows_of(20, "....#....."))))
                .piece.value()
                .bottom(),
            -1);
}

TEST(BlocksTurns, TheIPieceTurnsInItsBoxAsSoonAsItAppearsAndTheOPieceStays) {
  const auto run = start(R"("queue": "IO")");
  for (const Cells& cells :
       {Cells{{{5, -1}, {5, 0}, {5, 1}, {5, 2}}}, Cells{{{3, 1}, {4, 1}, {5, 1}, {6, 1}}},
        Cells{{{4, -1}, {4, 0}, {4, 1}, {4, 2}}}}) {
    play(*run, "c");
    EXPECT_THAT(cells_of(*run), UnorderedElementsAreArray(cells));
  }
  play(*run, "!");
  const Cells square = cells_of(*run);
  play(*run, "cfaa");
  EXPECT_EQ(cells_of(*run), square);
}

TEST(BlocksTurns, AFlipTriesItsPlaceAndThenOneRowUp) {
  const auto run = start(R"("queue": "TT")");
  play(*run, "f");
  EXPECT_THAT(cells_of(*run), UnorderedElementsAreArray(Cells{{{3, 0}, {4, 0}, {5, 0}, {4, 1}}}));
  play(*run, "fVf");
  EXPECT_THAT(cells_of(*run), UnorderedElementsAreArray(Cells{{{3, 18}, {4, 18}, {5, 18}, {4, 19}}}));
  play(*run, "!c[");
  const Cells at_wall = cells_of(*run);
  play(*run, "f");
  EXPECT_EQ(cells_of(*run), at_wall);
}

}  // namespace
}  // namespace quarters::blocks::trials
