#include <gtest/gtest.h>

#include "core/content.hpp"
#include "core/setup_file.hpp"
#include "games/blocks/bot/hint.hpp"
#include "support/blocks_bots.hpp"
#include "support/blocks_games.hpp"
#include "support/slow_build.hpp"

namespace quarters::blocks::trials {
namespace {

using quarters::test::is_slow_build;

TEST(BlocksBot, ClearsALineInAHundredTicksAtAnyGravity) {
  const int lines = is_slow_build ? 10 : 300;
  for (const Rules rules : {Rules::modern, Rules::classic}) {
    for (const int level : {1, 20}) {
      const State end = played_by_bots(solo_setup(rules, level, level), lines);
      EXPECT_EQ(end.players[0].status, Status::playing);
      EXPECT_LT(end.ticks, 100 * (lines + 5));
    }
  }
}

TEST(BlocksBot, WinsTheModesThatEnd) {
  if (is_slow_build) GTEST_SKIP();
  for (const Mode mode : {Mode::marathon, Mode::sprint, Mode::ultra, Mode::dig}) {
    blocks::Setup setup;
    setup.mode = mode;
    EXPECT_EQ(played_by_bots(setup).players[0].status, Status::won) << static_cast<int>(mode);
  }
}

TEST(BlocksBot, EachStrengthBeatsTheOneBelowAndTheStrongestSpins) {
  for (int strength = 2; strength <= (is_slow_build ? 2 : strongest); ++strength) {
    int wins = 0;
    Counts total;
    for (int seed = 1; seed <= 3; ++seed) {
      const Player stronger = played_by_bots(match_setup(strength, seed)).players[0];
      wins += stronger.status == Status::won ? 1 : 0;
      total.spins += stronger.counts.spins;
      total.pieces += stronger.counts.pieces;
    }
    EXPECT_GE(wins, 2) << strength;
    // At least every third T.
    if (strength == strongest) {
      EXPECT_GE(21 * total.spins, total.pieces);
    }
  }
}

TEST(BlocksBot, KeepsToItsPiecesASecond) {
  for (const int level : {1, 10}) {
    blocks::Setup setup = match_setup(2, 1);
    setup.level = level;
    const State end = played_by_bots(setup, 10);
    for (int seat = 0; seat < 2; ++seat) {
      const int allowed = end.ticks / ticks_per_piece(setup.strength_of(seat));
      EXPECT_NEAR(end.players[seat].counts.pieces, allowed, 1) << level;
    }
  }
}

TEST(BlocksBot, HintsAtAPlaceForThePieceInPlay) {
  const auto run =
      start(R"("mode": "zen", "queue": "TI", "board": ["####......", "###...####", "####.#####"])");
  EXPECT_TRUE(hint(run->sim()).value().covers({Kind::t, {4, 18}, 2}));
}

TEST(BlocksBot, HasNoHintOnceTheGameIsOver) {
  const auto run = start(R"("mode": "puzzle", "queue": "O")");
  play(*run, "!");
  EXPECT_FALSE(hint(run->sim()));
}

TEST(BlocksPuzzles, TheBotSolvesAllTwentyAndDroppingSolvesNone) {
  const std::vector<EmbeddedFile> files = content_under("blocks/puzzle-");
  ASSERT_EQ(files.size(), 20U);
  for (const EmbeddedFile& file : std::span(files).first(is_slow_build ? 12 : 20)) {
    const blocks::Setup setup = read_setup<Sim>(file.bytes, file.name);
    EXPECT_EQ(played_by_bots(setup).players[0].status, Status::won) << file.name;

    BlocksRun idle(setup);
    while (!idle.over()) play(idle, "!");
    EXPECT_EQ(player_of(idle).status, Status::lost) << file.name;
  }
}

}  // namespace
}  // namespace quarters::blocks::trials
