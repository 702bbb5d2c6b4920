#include <cmath>

#include "support/blocks_games.hpp"

namespace quarters::blocks::trials {
namespace {

using testing::HasSubstr;

int ticks_until_lock(BlocksRun& run) {
  const int began = run.tick();
  for (const int pieces = player_of(run).counts.pieces; player_of(run).counts.pieces == pieces;)
    run.advance();
  return run.tick() - began;
}

TEST(BlocksFalling, PiecesComeInBagsOfSevenAfterTheQueue) {
  const auto run = start(R"("mode": "zen", "queue": "TT", "seed": 5)");
  std::string dealt;
  for (int i = 0; i < 2 + 70; ++i, play(*run, "!")) {
    EXPECT_EQ(player_of(*run).next.size(), 5U);
    dealt += letter_of(player_of(*run).piece.value().kind);
  }
  EXPECT_EQ(dealt.substr(0, 2), "TT");
  for (std::size_t at = 2; at < dealt.size(); at += 7)
    EXPECT_THAT(dealt.substr(at, 7), testing::UnorderedElementsAreArray(kind_letters));
  EXPECT_NE(dealt.substr(2, 35), dealt.substr(37));
}

TEST(BlocksFalling, EachLevelFallsByTheFormula) {
  for (int level = 1; level <= 22; ++level) {
    const int above_first = std::min(level, 20) - 1;
    const double ticks_a_row = 60 * std::pow(0.8 - 0.007 * above_first, above_first);
    const auto run = start(format(R"("queue": "I", "level": {})", level));
    run->advance(ceil_to_int(19 * ticks_a_row) - 1);
    EXPECT_LT(cells_of(*run)[0].y, 19) << level;
    run->advance();
    EXPECT_EQ(cells_of(*run)[0].y, 19) << level;
    EXPECT_EQ(ticks_until_lock(*run), 30) << level;
  }
}

TEST(BlocksFalling, AMoveOrTurnStartsTheLockDelayAgainFifteenTimes) {
  const auto run = start(R"("queue": "O")");
  play(*run, "<>V");
  for (int i = 0; i < 15; ++i) {
    run->advance(29);
    play(*run, i % 3 == 0 ? "<" : i % 3 == 1 ? ">" : "c");
  }
  run->advance(29);
  play(*run, "<");
  EXPECT_EQ(player_of(*run).counts.pieces, 0);
  EXPECT_EQ(ticks_until_lock(*run), 1);
}

TEST(BlocksFalling, ABlockedMoveDoesNotStartItAgain) {
  const auto run = start(R"("queue": "O")");
  play(*run, "[V");
  run->advance(20);
  play(*run, "<v");
  EXPECT_EQ(ticks_until_lock(*run), 10);
}

TEST(BlocksFalling, ANewLowestRowRenewsTheFifteen) {
  const auto run = start(R"("queue": "O", "board": ["#####....."])");
  play(*run, "V<><><><><><><><>>v");
  for (int i = 0; i < 15; ++i) {
    run->advance(29);
    play(*run, i % 2 == 0 ? ">" : "<");
  }
  EXPECT_EQ(ticks_until_lock(*run), 30);
}

TEST(BlocksFalling, HoldWorksOnceForEachPieceAndBringsThePieceBackAsNew) {
  const auto run = start(R"("queue": "TIOS")");
  const Piece fresh = player_of(*run).piece.value();
  play(*run, "c<vvh");
  EXPECT_THAT(run->view(), HasSubstr(R"("hold":"T")"));
  EXPECT_EQ(player_of(*run).piece.value().kind, Kind::i);
  const std::string before = run->hash();
  play(*run, "h");
  EXPECT_EQ(run->hash(), before);
  play(*run, "!h");
  EXPECT_EQ(player_of(*run).piece, fresh);
  EXPECT_EQ(player_of(*run).hold, Kind::o);
  EXPECT_EQ(player_of(*run).next[0], 'S');
}

TEST(BlocksFalling, LinesGoAndTheNextPieceAppearsAtOnce) {
  const auto run = start(R"("queue": "IO", "board": ["S.........", "###....###"])");
  play(*run, "!");
  EXPECT_EQ(player_of(*run).well.row_text(19), "S.........");
  EXPECT_EQ(player_of(*run).piece.value().kind, Kind::o);
}

TEST(BlocksFalling, TheGameIsLostByLockingAboveTheWellOrByHavingNoRoom) {
  const auto above = start(format(R"("queue": "OO", "board": [{}])", rows_of(20, "######....")));
  play(*above, "[!");
  EXPECT_EQ(above->result().status, Status::lost);

  const auto blocked = start(format(R"("queue": "OOO", "board": [{}])", rows_of(19, "######....")));
  play(*blocked, "[!");
  EXPECT_EQ(blocked->result().status, Status::playing);
  play(*blocked, "!");
  EXPECT_EQ(blocked->result().status, Status::lost);
}

}  // namespace
}  // namespace quarters::blocks::trials
