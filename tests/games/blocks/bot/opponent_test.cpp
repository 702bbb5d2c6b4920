#include <gtest/gtest.h>

#include <set>

#include "games/blocks/bot/choose.hpp"
#include "support/blocks_bots.hpp"
#include "support/slow_build.hpp"

namespace quarters::blocks::trials {
namespace {

using quarters::test::is_slow_build;

// The benchmarks play every strength, on more seeds.
TEST(BlocksOpponent, EachOfTheLowerStrengthsBeatsTheOneBelow) {
  for (int strength = 2; strength <= (is_slow_build ? 2 : 5); ++strength) {
    int wins = 0;
    for (int seed = 1; seed <= 3; ++seed)
      wins += played_by_bots(match_setup(strength, seed)).players[0].status == Status::won ? 1 : 0;
    EXPECT_GE(wins, 2) << strength;
  }
}

TEST(BlocksOpponent, TheStrongestSpinsAndTheWeakestSendsLittle) {
  if (is_slow_build) GTEST_SKIP();
  blocks::Setup setup = equal_match_setup(1, 1);
  const State gentle = Table(setup).play(120 * ticks_per_second);
  EXPECT_LT(gentle.players[0].counts.sent, 10);

  // The other board lasts until the garbage has travelled.
  setup.seats = {strongest, 1};
  setup.choose(Setting::travel, 600);
  const Counts fierce = Table(setup).play(12 * ticks_per_second).players[0].counts;
  EXPECT_GE(14 * fierce.spins, fierce.pieces);
  EXPECT_GE(10 * fierce.sent, 6 * fierce.pieces);
}

TEST(BlocksOpponent, EqualOnesFinishWithinFiveMinutes) {
  for (int strength = 1; strength <= (is_slow_build ? 1 : 4); ++strength) {
    Table table(equal_match_setup(strength, strength));
    table.play(300 * ticks_per_second);
    EXPECT_TRUE(table.sim().result().over) << strength;
  }
}

TEST(BlocksOpponent, EqualOnesDoNotMirrorEachOther) {
  for (int strength = 1; strength <= (is_slow_build ? 3 : strongest); ++strength) {
    for (int seed = 1; seed <= 2; ++seed) {
      const State state = Table(equal_match_setup(strength, seed)).play(12 * ticks_per_piece(strength) + 5);
      EXPECT_FALSE(bot::Stack(state.players[0].well) == bot::Stack(state.players[1].well)) << strength;
    }
  }
}

TEST(BlocksOpponent, KeepsToItsPiecesASecond) {
  for (int strength = 1; strength <= (is_slow_build ? 3 : strongest); ++strength) {
    blocks::Setup setup = equal_match_setup(strength, 1);
    setup.level = strength % 2 == 0 ? 10 : 1;
    setup.choose(Setting::entry_delay, strength % 3 == 0 ? 6 : 0);
    const State end = Table(setup).play(10 * ticks_per_piece(strength) + 3);
    for (const Player& player : end.players) EXPECT_EQ(player.counts.pieces, 10) << strength;
  }
}

TEST(BlocksOpponent, SixteenTakeTurnsToThink) {
  blocks::Setup setup = equal_match_setup(strongest, 1, most_boards);
  RunOf<Sim, Bot> run(setup);
  std::multiset<int> drops;
  run.listen([&](const Event& event) {
    if (event.type == Event::Type::dropped) drops.insert(run.tick());
  });
  run.advance(30);
  EXPECT_GE(drops.size(), 2U * most_boards);
  for (const int tick : drops) EXPECT_LE(drops.count(tick), 2U);
}

TEST(BlocksOpponent, BeginsEachRoundAfresh) {
  blocks::Setup setup = match_setup(3, 1);
  setup.rounds = 2;
  // The first attack ends a round, while the winner is in the middle of a piece.
  setup.board.assign(14, "#########.");
  setup.choose(Setting::attack, 400);
  Table table(setup);
  const Player& player = table.sim().player();
  while (player.fight.value().round == 1 && !table.sim().result().over) table.step();
  const int began = table.sim().state().ticks;
  const int pieces = player.counts.pieces;
  table.play(began + ticks_per_piece(3));
  EXPECT_EQ(player.counts.pieces, pieces);
  table.step();
  EXPECT_EQ(player.counts.pieces, pieces + 1);
}

TEST(BlocksOpponent, SeesWhenGarbageWouldTopItOut) {
  blocks::Setup setup = equal_match_setup(strongest, 1);
  setup.queue = "O";
  setup.board.assign(14, "#########.");
  const auto is_lost = [&](int due, int cap) {
    setup.choose(Setting::cap, cap);
    Player player = Sim(setup).player();
    player.incoming = {{.rows = 8, .due = due}};
    const bot::Skill skill{.style = bot::Style::spins, .ticks_per_piece = 30};
    return bot::rate_moves(Board(setup, player, 0, 0), skill, false).front().merit <
           -1000 * bot::merit_per_row;
  };
  EXPECT_TRUE(is_lost(30, 8));
  EXPECT_FALSE(is_lost(31, 8));
  EXPECT_FALSE(is_lost(30, 4));
}

}  // namespace
}  // namespace quarters::blocks::trials
