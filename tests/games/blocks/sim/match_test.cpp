#include "games/blocks/sim/match.hpp"

#include <bit>
#include <set>

#include "core/hash.hpp"
#include "runner/link.hpp"
#include "support/blocks_games.hpp"
#include "support/slow_build.hpp"

namespace quarters::blocks::trials {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Between people. Each upright I in the middle clears four lines, three times over, and never the whole well.
std::unique_ptr<BlocksRun> quad_match(std::string_view more = "") {
  return start(format(R"("mode": "versus", "opponent": 0, "queue": "{}", "board": [{}, "#.#.#.#.#."]{}{})",
                      std::string(60, 'I'), rows_of(12, "OOOO.OOOOO"), more.empty() ? "" : ", ", more));
}

void quad(BlocksRun& run, int seat) { play(run, "a!", seat); }
// A lock that clears nothing.
void waste(BlocksRun& run, int seat) { play(run, "]!", seat); }
void top_out(BlocksRun& run, int seat) { play(run, std::string(30, '!'), seat); }
const Match& match_of(const BlocksRun& run) { return run.sim().state().match.value(); }
const Fight& fight_of(const BlocksRun& run, int seat) { return player_of(run, seat).fight.value(); }

std::vector<int> holes_of(const Well& well, int rows) {
  std::vector<int> holes;
  for (int y = Well::height - rows; y < Well::height; ++y) holes.push_back(std::countr_one(well.bits(y)));
  return holes;
}

TEST(BlocksMatch, GarbageArrivesAsACommandAndRisesOnlyOnceItHasTravelled) {
  const auto run = quad_match();
  quad(*run, 0);
  EXPECT_EQ(player_of(*run, 1).incoming_rows(), 0);
  run->advance(29);
  EXPECT_THAT(run->replay(),
              HasSubstr(R"([0,{"do":"garbage","player":1,"from":0,"rows":4,"at":0,"seen":0}])"));
  EXPECT_THAT(run->view({.player = 1}), HasSubstr(R"("incoming":4,"garbage":[{"rows":4,"ticks":1}])"));
  waste(*run, 1);
  EXPECT_EQ(player_of(*run, 1).counts.risen, 0);
  run->advance();
  waste(*run, 1);
  EXPECT_EQ(player_of(*run, 1).counts.risen, 4);
}

TEST(BlocksMatch, AnAttackCancelsWhatIsOnItsWayInUnlessThatIsSwitchedOff) {
  for (const bool cancels : {true, false}) {
    const auto run = quad_match(format(R"("custom": {{"cancel": {}}})", cancels));
    quad(*run, 0);
    quad(*run, 0);
    run->advance();
    quad(*run, 1);
    run->advance();
    EXPECT_EQ(player_of(*run, 1).incoming_rows(), cancels ? 5 : 9);
    EXPECT_EQ(player_of(*run, 0).incoming_rows(), cancels ? 0 : 4);
  }
}

TEST(BlocksMatch, AttacksOfTheSameTickCancelAlikeForEitherSeat) {
  for (const int stronger : {0, 1}) {
    const auto run = quad_match();
    quad(*run, 0);
    quad(*run, 1);
    quad(*run, stronger);
    run->advance();
    EXPECT_EQ(player_of(*run, stronger).incoming_rows(), 0);
    EXPECT_EQ(player_of(*run, 1 - stronger).incoming_rows(), 5);
  }
}

TEST(BlocksMatch, TheCapLetsSomeRiseAfterEachPieceAndTheRestKeepsItsHole) {
  const auto run = quad_match(R"("custom": {"cap": 3, "travel": 0})");
  quad(*run, 0);
  run->advance();
  play(*run, "[!", 1);
  EXPECT_EQ(player_of(*run, 1).counts.risen, 3);
  waste(*run, 1);
  EXPECT_EQ(player_of(*run, 1).counts.risen, 4);
  const std::vector<int> holes = holes_of(player_of(*run, 1).well, 4);
  EXPECT_THAT(holes, testing::Each(holes.front()));
}

TEST(BlocksMatch, FullMessinessMovesTheHoleInEveryRow) {
  const auto run = quad_match(R"("custom": {"messiness": 100, "travel": 0})");
  quad(*run, 0);
  run->advance();
  waste(*run, 1);
  const std::vector<int> holes = holes_of(player_of(*run, 1).well, 4);
  EXPECT_EQ(std::adjacent_find(holes.begin(), holes.end()), holes.end());
}

TEST(BlocksMatch, ALongerChainSendsMore) {
  Streak streak;
  std::vector<int> sent;
  for (int clears = 0; clears < 25; ++clears) {
    const Clear clear = streak.add(4, Spin::none, false);
    streak.add(0, Spin::none, false);
    if (std::set{0, 1, 2, 3, 8, 24}.contains(clears)) sent.push_back(attack_of(clear, true));
    EXPECT_EQ(attack_of(clear, false), clears == 0 ? 4 : 5);
  }
  EXPECT_THAT(sent, ElementsAre(4, 5, 5, 6, 7, 8));
}

TEST(BlocksMatch, TheLevelAndTheAttackRiseWithTimeAndNotWithLines) {
  const auto run = quad_match(R"("custom": {"gravity": 0, "margin": 60, "attack": 50})");
  for (int i = 0; i < 2; ++i) quad(*run, 0);
  EXPECT_EQ(player_of(*run).counts.sent, 2 + 2);
  run->advance(110 * 60);
  quad(*run, 0);
  EXPECT_EQ(player_of(*run).lines, 12);
  EXPECT_EQ(player_of(*run, 0).level, 12);
  EXPECT_EQ(player_of(*run, 1).level, 12);
  // Five rows and one for the combo, at half strength, doubled after fifty seconds.
  EXPECT_EQ(player_of(*run).counts.sent, 4 + 6);
}

TEST(BlocksMatch, SuddenDeathSendsEveryoneGarbageFromTwiceTheMargin) {
  for (const int margin : {0, 10}) {
    const auto run = quad_match(format(R"("custom": {{"gravity": 0, "margin": {}}})", margin));
    run->advance(20 * 60 - 1);
    EXPECT_EQ(player_of(*run, 1).incoming_rows(), 0);
    run->advance(4 * 60 + 1);
    for (const int seat : {0, 1})
      EXPECT_EQ(player_of(*run, seat).incoming_rows(), margin == 0 ? 0 : 1 + 1 + 2);
  }
}

TEST(BlocksMatch, NoSeatCanInventOrSkipGarbage) {
  Sim sim(quad_match()->setup());
  Report<Event> report;
  sim.apply(1, Command::garbage({.from = 0, .rows = 4}), report);
  for (const Verb verb : {Verb::ccw, Verb::drop}) sim.apply(0, {verb}, report);
  sim.apply(1, Command::garbage({.from = 0, .rows = 1}), report);
  sim.apply(0, Command::garbage({.from = 0, .rows = 4}), report);
  sim.apply(1, Command::round(0), report);
  EXPECT_EQ(report.refusals.size(), 4U);

  while (sim.state().ticks < stamp_deadline - 1) sim.step(report);
  EXPECT_EQ(sim.player(1).incoming_rows(), 0);
  sim.step(report);
  EXPECT_EQ(sim.player(1).incoming_rows(), 4);
  EXPECT_TRUE(sim.owed(1).empty());
}

TEST(BlocksMatch, WhoWentOutFirstGoesByTicks) {
  for (const int ticks_apart : {0, 1}) {
    const auto run = quad_match();
    top_out(*run, 1);
    run->advance(ticks_apart);
    top_out(*run, 0);
    run->advance();
    EXPECT_TRUE(run->over());
    EXPECT_EQ(run->result(0).status, ticks_apart == 0 ? Status::lost : Status::won);
    EXPECT_EQ(run->result(1).status, Status::lost);
  }
}

TEST(BlocksMatch, ItGoesToTheFirstToWinItsRounds) {
  const auto run = start(R"("mode": "versus", "opponent": 0, "rounds": 2)");
  const std::string first_pieces = player_of(*run).next;
  for (const std::vector<int>& losers : {std::vector{0}, {0, 1}, {1}}) {
    for (const int loser : losers) top_out(*run, loser);
    run->advance(ticks_between_rounds);
    EXPECT_FALSE(player_of(*run, 0).piece || player_of(*run, 1).piece);
    EXPECT_EQ(run->result(0).status, Status::playing);
    run->advance();
    EXPECT_EQ(player_of(*run, 0).well.skyline(), Well::height);
    EXPECT_EQ(player_of(*run, 0).next, player_of(*run, 1).next);
    EXPECT_NE(player_of(*run, 0).next, first_pieces);
  }
  EXPECT_EQ(fight_of(*run, 0).round, 4);
  top_out(*run, 0);
  run->advance();
  EXPECT_EQ(run->result(1).status, Status::won);
  EXPECT_THAT(ranking_of(match_of(*run)), ElementsAre(1, 0));
  EXPECT_EQ(match_of(*run).standings[0].wins, 1);
}

TEST(BlocksMatch, AForfeitLosesEveryRoundEvenBetweenTwo) {
  for (const bool is_between_rounds : {false, true}) {
    const auto run = quad_match(R"("rounds": 5)");
    if (is_between_rounds) top_out(*run, 0);
    run->advance(10);
    run->give(Command::forfeit(Forfeit::hung), 1);
    run->advance();
    EXPECT_EQ(run->result(0).status, Status::won);
    EXPECT_THAT(run->view({.player = 1}), HasSubstr(R"("forfeit":"hung")"));
  }
}

TEST(BlocksMatch, ManyBoardsArePlacedAsTheyGoOutAndKnockoutsAreCredited) {
  const auto run = quad_match(R"("boards": 4)");
  quad(*run, 0);
  run->advance();
  for (const int loser : {1, 3, 0}) {
    EXPECT_FALSE(run->over());
    top_out(*run, loser);
    run->advance();
    EXPECT_EQ(run->result(loser).status, Status::lost);
  }
  EXPECT_THAT(ranking_of(match_of(*run)), ElementsAre(2, 0, 3, 1));
  EXPECT_EQ(match_of(*run).standings[0].knockouts, 1);
  EXPECT_EQ(player_of(*run, 1).ticks_played(run->tick()), 1);
}

TEST(BlocksMatch, EachAimPicksItsTarget) {
  const auto run = quad_match(R"("boards": 5)");
  const auto target_under = [&](Aiming aiming) {
    run->give(Command::target(aiming), 0);
    run->advance();
    return fight_of(*run, 0).target;
  };
  run->give(Command::target({.to = 0}), 3);
  quad(*run, 3);
  run->give(Command::target({.to = 4}), 2);
  for (int i = 0; i < 2; ++i) quad(*run, 2);
  run->advance();
  EXPECT_EQ(target_under({Aim::payback}), 3);
  EXPECT_EQ(target_under({Aim::leader}), 2);
  EXPECT_EQ(target_under({Aim::weakest}), 4);
  EXPECT_EQ(target_under({Aim::even}), 1);
  for (int i = 0; i < 2; ++i) quad(*run, 0);
  run->advance();
  EXPECT_EQ(fight_of(*run, 0).target, 2);
  std::set<int> drawn;
  for (int i = 0; i < 40; ++i) drawn.insert(target_under({Aim::random}));
  EXPECT_THAT(drawn, ElementsAre(1, 2, 3, 4));

  EXPECT_EQ(target_under({.to = 3}), 3);
  top_out(*run, 3);
  run->advance();
  EXPECT_EQ(fight_of(*run, 0).target, 4);
  for (const int bad : {0, 5}) EXPECT_EQ(target_under({.to = bad}), 4);
  EXPECT_THAT(run->view(), HasSubstr("a target must be another seat"));
}

std::uint64_t hash_of(const Player& player) {
  return hash_fields([&](Fields& fields) { for_writing(player).describe(fields); });
}

TEST(BlocksMatch, EachBoardFollowsFromItsOwnCommandsAloneHoweverLateItTakesTheNews) {
  int rounds = 0;
  int risen = 0;
  for (int seed = 1; seed <= (quarters::test::is_slow_build ? 2 : 12); ++seed) {
    Random random(seed);
    Sim sim(
        quad_match(format(R"("seed": {}, "boards": {}, "rounds": 3)", seed, random.between(2, 6)))->setup());
    std::vector<Board> alone;
    alone.reserve(static_cast<std::size_t>(sim.players()));
    for (int seat = 0; seat < sim.players(); ++seat) alone.push_back(sim.board(seat));
    for (Report<Event> report; sim.state().ticks < 4000; report = {}) {
      for (int seat = 0; seat < sim.players(); ++seat) {
        Board& board = alone[static_cast<std::size_t>(seat)];
        ASSERT_EQ(hash_of(board.player()), hash_of(sim.player(seat))) << "seed " << seed;
        const bool takes_news = (sim.state().ticks + 7 * seat) % 40 == 0;
        std::vector<Command> commands = takes_news ? sim.owed(seat) : std::vector<Command>{};
        if (random.below(25) == 0) commands.insert(commands.end(), {{Verb::ccw}, {Verb::drop}});
        for (const Command& command : commands) {
          sim.apply(seat, command, report);
          board.apply(command, report);
        }
        board.step(report);
      }
      ASSERT_TRUE(report.refusals.empty());
      sim.step(report);
      if (sim.result().over) break;
    }
    rounds += sim.player().fight.value().round - 1;
    risen += sim.player().counts.risen;
  }
  EXPECT_GT(rounds, 0);
  EXPECT_GT(risen, 0);
}

TEST(BlocksMatch, ASetupWithNoVersionHasTheNewestRulesExceptInAReplayOrALinkOfVersion1) {
  const std::string setup = R"({"game": "blocks", "mode": "versus"})";
  const auto is_match = [](const std::string& text) {
    return quarters::test::open_as<BlocksRun>(text)->setup().is_match();
  };
  EXPECT_TRUE(is_match(setup));
  EXPECT_FALSE(is_match(format(R"({{"replay": 1, "setup": {}}})", setup)));
  EXPECT_FALSE(is_match(link_to(setup)));
  EXPECT_TRUE(
      is_match(link_to(with_newest_version(std::array{starter_of<BlocksRun>()}, "// Mine.\n" + setup))));
  EXPECT_TRUE(is_match(quarters::test::open_as<BlocksRun>(setup)->replay()));
}

}  // namespace
}  // namespace quarters::blocks::trials
