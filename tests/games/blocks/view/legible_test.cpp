#include "games/blocks/play/puzzles.hpp"
#include "support/proof_reader.hpp"

namespace quarters::blocks {
namespace {

class BlocksLegible : public testing::Test, public quarters::test::ProofReader {};

TEST_F(BlocksLegible, EveryModeAndPuzzle) {
  at_each_size_in_each_language([&] {
    for (const std::string_view mode :
         {"marathon", "sprint", "ultra", "dig", "zen", "versus", "cheese", "master", "survival"}) {
      open(format(R"({{"game": "blocks", "mode": "{}"}})", mode));
      expect_legible(std::string(mode));
    }
    if (!outside.has_touch_screen) {
      open(R"({"game": "blocks", "mode": "versus", "opponent": 0})");
      expect_legible("friends");
    }
    for (const Puzzle& puzzle : puzzles()) {
      open(puzzle.file);
      expect_legible(format("puzzle-{}", puzzle.number));
    }
  });
}

TEST_F(BlocksLegible, SixteenBoardsAndTheirResults) {
  at_each_size_in_each_language([&] {
    open(R"({"game": "blocks", "mode": "versus", "boards": 16, "opponent": 6, "rounds": 3, "seed": 1})");
    expect_legible("sixteen");
    if (!outside.has_touch_screen) {
      open(
          R"({"game": "blocks", "mode": "versus", "seats": [0, 0, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]})");
      expect_legible("friends-and-bots");
    }
    open(R"({"game": "blocks", "mode": "versus", "boards": 16, "opponent": 6, "seed": 1})");
    for (int piece = 0; piece < 14; ++piece) press(ui::Key::space);
    wait(1, 10);
    ASSERT_TRUE(widget("again"));
    expect_legible("sixteen-results");
  });
}

}  // namespace
}  // namespace quarters::blocks
