#include "support/blocks_games.hpp"

namespace quarters::blocks::trials {
namespace {

// What the moves score at level 3, over 3 and without the points for falling.
std::int64_t points_of(std::string_view queue, std::string_view board, std::string_view moves) {
  const auto run = start(format(R"("level": 3, "queue": "{}", "board": [{}])", queue, board));
  std::int64_t points = 0;
  run->listen([&](const Event& event) { points += event.points; });
  play(*run, moves);
  EXPECT_EQ(points % 3, 0);
  return points / 3;
}

TEST(BlocksScoring, DownScoresOneARowAndDropTwoAtAnyLevel) {
  const auto run = start(R"("queue": "O", "level": 4)");
  play(*run, "vvv!");
  EXPECT_EQ(run->result().score, 3 + 2 * 16);
}

TEST(BlocksScoring, PlainClears) {
  const std::array points{0, 100, 300, 500, 800};
  for (int rows = 1; rows <= 4; ++rows) {
    EXPECT_EQ(points_of("I", rows_of(rows, ".#########") + R"(, "#########.")", "a[!"),
              points[static_cast<std::size_t>(rows)]);
  }
  EXPECT_EQ(points_of("I", "", "!"), 0);
}

TEST(BlocksScoring, FullSpins) {
  EXPECT_EQ(points_of("T", R"("...#......", "###...###.", "####.####.")", "cVc!"), 400);
  EXPECT_EQ(points_of("T", R"("...#......", "###...###.", "####.#####")", "cVc!"), 800);
  EXPECT_EQ(points_of("T", R"("...#......", "###...####", "####.#####")", "cVc!"), 1200);
  EXPECT_EQ(points_of("T", R"("##........", "#.........", "#.########", "#..#######", "#.########")", "V[c!"),
            1600);
}

TEST(BlocksScoring, Minis) {
  EXPECT_EQ(points_of("T", R"(".########.")", "V[c!"), 100);
  EXPECT_EQ(points_of("T", R"(".#########")", "V[c!"), 200);
  EXPECT_EQ(points_for({.rows = 2, .spin = Spin::mini}, Rules::modern, 2), 800);
}

TEST(BlocksScoring, TheLastKickMakesAMiniFull) {
  const Well well(std::vector<std::string>{"#.........", "#.........", "#.########"});
  const Piece piece{Kind::t, {1, 18}, 1};
  EXPECT_EQ(spin_of(well, piece, 3), Spin::mini);
  EXPECT_EQ(spin_of(well, piece, 4), Spin::full);
  EXPECT_EQ(spin_of(well, piece, std::nullopt), Spin::none);
}

TEST(BlocksScoring, AFallAfterTheTurnIsNoSpinButABlockedMoveKeepsIt) {
  EXPECT_EQ(points_of("T", R"(".#########")", "c[ac[!"), 100);
  EXPECT_EQ(points_of("T", R"(".#########")", "V[c<v!"), 200);
}

TEST(BlocksScoring, AnEmptyWellAddsToEachClear) {
  EXPECT_EQ(points_of("I", R"("###....###")", "!"), 100 + 800);
  EXPECT_EQ(points_of("O", rows_of(2, "####..####"), "!"), 300 + 1200);
  EXPECT_EQ(points_of("J", R"("####..####", "####.#####", "####.#####")", "c!"), 500 + 1800);
  EXPECT_EQ(points_of("I", rows_of(4, ".#########"), "a[!"), 800 + 2000);
}

TEST(BlocksScoring, BackToBackIsHalfAsMuchAgainBeforeAdditions) {
  EXPECT_EQ(points_of("II", rows_of(8, ".#########"), "a[!a[!"), 800 + 1200 + 50 + 2000);
  // A piece that clears nothing ends the combo and keeps the chain; a single ends the chain.
  EXPECT_EQ(points_of("IOI", rows_of(8, ".#########"), "a[!!a[!"), 800 + 1200);
  Streak streak;
  streak.add(2, Spin::full, false);
  EXPECT_FALSE(streak.add(0, Spin::full, false).back_to_back);
  EXPECT_TRUE(streak.add(1, Spin::mini, false).back_to_back);
  streak.add(1, Spin::none, false);
  EXPECT_FALSE(streak.add(4, Spin::none, false).back_to_back);
}

TEST(BlocksScoring, EachPieceOfAComboAddsFiftyMore) {
  EXPECT_EQ(points_of("OOO", rows_of(7, "####..####"), "!!!"), 300 + 350 + 400);
}

TEST(BlocksScoring, AClearScoresAtTheLevelBeforeIt) {
  const auto run = start(format(R"("queue": "III", "board": [{}])", rows_of(13, ".#########")));
  std::int64_t last = 0;
  run->listen([&](const Event& event) { last = event.points > 0 ? event.points : last; });
  play(*run, "a[!a[!a[!");
  EXPECT_EQ(last, 1200 + 100);
  EXPECT_EQ(player_of(*run).level, 2);
}

TEST(BlocksScoring, TheAttackTable) {
  const std::array plain{0, 0, 1, 2, 4};
  for (int rows = 0; rows <= 4; ++rows)
    EXPECT_EQ(attack_of({.rows = rows}), plain[static_cast<std::size_t>(rows)]);
  for (int rows = 0; rows <= 3; ++rows) EXPECT_EQ(attack_of({.rows = rows, .spin = Spin::full}), 2 * rows);
  EXPECT_EQ(attack_of({.rows = 1, .spin = Spin::mini}), 0);
  EXPECT_EQ(attack_of({.rows = 4, .back_to_back = true}), 5);
  EXPECT_EQ(attack_of({.rows = 1, .empties_well = true}), 10);
  Streak streak;
  for (const int rows : {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5})
    EXPECT_EQ(attack_of(streak.add(1, Spin::none, false)), rows);
}

}  // namespace
}  // namespace quarters::blocks::trials
