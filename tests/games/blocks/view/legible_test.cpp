#include "games/blocks/play/puzzles.hpp"
#include "support/proof_reader.hpp"

namespace quarters::blocks {
namespace {

class BlocksLegible : public testing::Test, public quarters::test::ProofReader {};

TEST_F(BlocksLegible, EveryModeAndPuzzle) {
  at_each_size_in_each_language([&] {
    for (const std::string_view mode : {"marathon", "sprint", "ultra", "dig", "zen", "versus"}) {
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

}  // namespace
}  // namespace quarters::blocks
