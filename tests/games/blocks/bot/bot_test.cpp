#include <gtest/gtest.h>

#include "core/content.hpp"
#include "core/setup_file.hpp"
#include "games/blocks/bot/choose.hpp"
#include "games/blocks/bot/hint.hpp"
#include "support/blocks_bots.hpp"
#include "support/blocks_games.hpp"
#include "support/blocks_positions.hpp"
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

TEST(BlocksBot, FinishesMasterAndDigsCheeseWithFewPieces) {
  if (is_slow_build) GTEST_SKIP();
  blocks::Setup setup;
  setup.mode = Mode::master;
  EXPECT_EQ(played_by_bots(setup).players[0].status, Status::won);

  setup.mode = Mode::cheese;
  setup.choose(Setting::lines, 18);
  const Player digger = played_by_bots(setup).players[0];
  EXPECT_EQ(digger.status, Status::won);
  EXPECT_LT(digger.counts.pieces, 4 * 18);
}

TEST(BlocksBot, LastsTwoMinutesOfSurvival) {
  if (is_slow_build) GTEST_SKIP();
  blocks::Setup setup;
  setup.mode = Mode::survival;
  EXPECT_EQ(Table(setup).play(120 * ticks_per_second).players[0].status, Status::playing);
}

TEST(BlocksBot, FollowsTheTargetsOfADrill) {
  for (const EmbeddedFile& file : content_under("blocks/opener-")) {
    const Player player = played_by_bots(read_setup<Sim>(file.bytes, file.name)).players[0];
    EXPECT_EQ(player.status, Status::won) << file.name;
    EXPECT_EQ(player.practice.value().faults, 0) << file.name;
  }
  blocks::Setup finesse;
  finesse.mode = Mode::drill;
  EXPECT_EQ(played_by_bots(finesse).players[0].status, Status::won);
}

TEST(BlocksBot, LastsWithNoPreviewAndNoHold) {
  blocks::Setup setup;
  setup.choose(Setting::previews, 0);
  setup.choose(Setting::hold, 0);
  EXPECT_EQ(played_by_bots(setup, 150).players[0].status, Status::playing);
}

blocks::Setup random_rules(Random& random) {
  constexpr std::array modes{Mode::versus, Mode::versus, Mode::versus,  Mode::endless,
                             Mode::sprint, Mode::ultra,  Mode::dig,     Mode::zen,
                             Mode::cheese, Mode::master, Mode::survival};
  blocks::Setup setup = solo_setup(random.below(6) == 0 ? Rules::classic : Rules::modern, random.below(1000));
  setup.mode = modes[random.below(modes.size())];
  if (setup.mode == Mode::master) setup.rules = Rules::modern;
  setup.level = random.below(3) == 0 ? random.between(1, 20) : 1;
  setup.seats = {random.between(1, 5), random.between(1, 5)};
  for (const Setting which : all_settings) {
    const int most = range_of(which).most;
    if (setup.offers(which) && random.below(2) == 0)
      setup.choose(which, std::array{0, 1, most, random.between(0, most)}[random.below(4)]);
  }
  return setup;
}

TEST(BlocksBot, IsNeverRefusedAndNeverStallsUnderAnyRules) {
  constexpr int pieces = 14;
  const int longest_wait = ticks_per_piece(1) + blink_ticks + 2;
  Random random(16);
  for (int game = 0; game < (is_slow_build ? 8 : 120); ++game) {
    const blocks::Setup setup = random_rules(random);
    Table table(setup);
    const Player& player = table.sim().player();
    for (int waited = 0; player.counts.pieces < pieces && !table.sim().result().over;) {
      const int before = player.counts.pieces;
      ASSERT_TRUE(table.step().refusals.empty()) << "game " << game;
      waited = player.counts.pieces == before ? waited + 1 : 0;
      ASSERT_LT(waited, longest_wait) << "game " << game;
    }
    // Pieces that only fell down the middle would have reached the top by now.
    EXPECT_LE(Well::height - player.well.skyline() - player.counts.risen, 11) << "game " << game;
  }
}

TEST(BlocksBot, LocksEachPieceWhereItChoseHoweverPiecesMove) {
  Random random(17);
  for (int game = 0; game < (is_slow_build ? 10 : 200); ++game) {
    blocks::Setup setup = random_position(random);
    setup.rules = Rules::modern;
    for (const Setting which : {Setting::i_kicks, Setting::half_turns, Setting::spins, Setting::hold})
      setup.choose(which, random.between(0, range_of(which).most));
    setup.choose(Setting::gravity, std::array{0, 20, instant_gravity}[random.below(3)]);
    Table table(setup);
    const std::optional<bot::Choice> choice = bot::choose(table.sim(), 0, true);
    if (!choice) continue;
    std::optional<Piece> locked;
    Spin spin = Spin::none;
    while (!locked) {
      for (const Event& event : table.step().events) {
        if (event.type == Event::Type::dropped || event.type == Event::Type::landed) locked = event.piece;
        if (event.type == Event::Type::scored) spin = event.clear.spin;
      }
    }
    EXPECT_TRUE(locked.value().covers(choice->target.piece)) << "game " << game;
    EXPECT_GE(spin, choice->target.spin) << "game " << game;
  }
}

TEST(BlocksBot, RatesEveryMoveWithTheSpinFirst) {
  const auto run =
      start(R"("mode": "zen", "queue": "TO", "board": ["####......", "###...####", "####.#####"])");
  const std::vector<bot::Rated> rated = bot::rate_moves(run->sim().board(), {bot::Style::spins, 2, 2}, false);
  ASSERT_GT(rated.size(), 30U);
  EXPECT_EQ(rated.front().choice.target.spin, Spin::full);
  EXPECT_GT(rated.front().merit, rated.back().merit + bot::merit_per_row);
  EXPECT_TRUE(std::is_sorted(rated.begin(), rated.end(),
                             [](const auto& a, const auto& b) { return a.merit > b.merit; }));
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
