#include "games/blocks/tools/perft.hpp"

#include <gmock/gmock.h>

#include "support/runs.hpp"
#include "support/slow_build.hpp"

namespace quarters::blocks {
namespace {

std::string perft_output(const std::string& pieces) {
  std::string output;
  perft_tool().run({.words = {pieces}, .print = [&](const std::string& line) { output += line; }});
  return output;
}

// The count for all seven pieces takes too long for a test; the benchmark checks it.
TEST(BlocksPerft, GivesThePublishedCounts) {
  EXPECT_EQ(perft("I"), 17);
  EXPECT_EQ(perft("IO"), 153);
  EXPECT_EQ(perft("IOL"), 5'266);
  EXPECT_EQ(perft("IOLJ"), 188'374);
  if (quarters::test::is_slow_build) return;
  EXPECT_EQ(perft("IOLJS"), 3'497'187);
  EXPECT_EQ(perft("TIOLJ"), 7'451'934);
  EXPECT_EQ(perft("IOLJSZ"), 67'002'200);
}

// The I's make stacks too high for a batch, and clear rows.
TEST(BlocksPerft, GivesThemWithEveryKindOfVector) {
  for (const Vectors vectors : usable_vectors()) {
    EXPECT_EQ(perft("IOLJ", {}, vectors), 188'374);
    if (quarters::test::is_slow_build) continue;
    EXPECT_EQ(perft("IIIIII", {}, vectors), 33'325'345);
  }
}

TEST(BlocksPerft, PrintsNodesAndSecondsForLettersOfEitherCase) {
  EXPECT_THAT(perft_output("iOl"), testing::StartsWith(R"({"nodes":5266,"seconds":)"));
}

TEST(BlocksPerft, SaysWhatIsWrongWithThePieces) {
  const auto complaint = [](const std::string& pieces) {
    return quarters::test::error_of([&] { perft_output(pieces); });
  };
  EXPECT_THAT(complaint("IOx"), testing::HasSubstr("character 3 is \"x\""));
  EXPECT_THAT(complaint("I田"), testing::HasSubstr("character 2 is \"田\""));
  EXPECT_THAT(complaint(""), testing::HasSubstr("1 to 11"));
  EXPECT_THAT(complaint("IOLJSZTIOLJS"), testing::HasSubstr("it has 12 pieces"));
}

}  // namespace
}  // namespace quarters::blocks
