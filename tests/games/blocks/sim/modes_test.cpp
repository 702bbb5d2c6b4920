#include <bit>
#include <set>

#include "support/blocks_games.hpp"

namespace quarters::blocks::trials {
namespace {

using testing::HasSubstr;

// Five squares side by side clear two lines, and a tick passes.
void clear_two_lines(BlocksRun& run) {
  play(run, "[!<<!!>>!]!");
  run.advance();
}

TEST(BlocksModes, SprintAndMarathonAreWonByTheirLines) {
  for (const auto& [mode, lines] : {std::pair{"sprint", 40}, {"marathon", 150}}) {
    const auto run = start(format(R"("mode": "{}", "queue": "{}")", mode, std::string(400, 'O')));
    while (!run->over()) clear_two_lines(*run);
    EXPECT_EQ(run->result().status, Status::won);
    EXPECT_EQ(player_of(*run).lines, lines);
    EXPECT_EQ(run->tick(), lines / 2);
    EXPECT_EQ(run->info().timed, lines == 40);
    EXPECT_EQ(run->result().score, lines == 40 ? run->tick() : player_of(*run).score);
    EXPECT_THAT(run->view(), HasSubstr(format(R"("points":{},)", player_of(*run).score)));
  }
}

TEST(BlocksModes, ALostSprintHasNoTime) {
  const auto run = start(R"("mode": "sprint")");
  play(*run, std::string(30, '!'));
  EXPECT_TRUE(run->over());
  EXPECT_FALSE(run->result().counts);
}

TEST(BlocksModes, UltraEndsAfterTwoMinutes) {
  const auto run = start(R"("mode": "ultra", "seed": 2)");
  for (int i = 0; i < 6; ++i) {
    play(*run, i % 2 == 0 ? "[" : "]");
    run->advance(1150);
  }
  run->advance(10'000);
  EXPECT_EQ(run->tick(), 7200);
  EXPECT_EQ(run->result().status, Status::won);
  EXPECT_TRUE(run->result().counts);
}

TEST(BlocksModes, DigBeginsWithGarbageAndMoreRisesAfterALock) {
  const auto run = start(R"("mode": "dig")");
  const Player& player = player_of(*run);
  EXPECT_EQ(player.well.garbage_rows(), 8);
  for (int y = 13; y < 20; ++y) EXPECT_NE(player.well.bits(y), player.well.bits(y - 1));
  run->advance(420);
  EXPECT_EQ(player.incoming_rows(), 1);
  play(*run, "!");
  EXPECT_EQ(player.well.garbage_rows(), 9);
}

TEST(BlocksModes, DigCountsOnlyGarbageAndNeverRunsOutOfIt) {
  const auto run = start(R"("mode": "dig", "queue": "IO", "board": [".OOOOOOOOO", ".#########"])");
  play(*run, "a[!!");
  EXPECT_EQ(player_of(*run).counts.dug, 1);
  EXPECT_EQ(player_of(*run).well.garbage_rows(), 4);
}

TEST(BlocksModes, ACheeseRaceShowsTenRowsAtATimeAndIsWonByDiggingThemAll) {
  for (const int lines : {3, 18}) {
    const auto run = start(format(R"("mode": "cheese", "custom": {{"lines": {}}})", lines));
    const Player& player = player_of(*run);
    EXPECT_EQ(player.well.garbage_rows(), std::min(lines, 10));
    run->seat_bots();
    run->advance(20'000);
    EXPECT_EQ(run->result().status, Status::won);
    EXPECT_EQ(run->result().score, run->tick());
    EXPECT_EQ(player.counts.risen, lines);
    EXPECT_EQ(player.well.garbage_rows(), 0);
  }
}

TEST(BlocksModes, MasterReachesInstantGravityAndThenShortensItsDelays) {
  const blocks::Setup setup = start(R"("mode": "master")")->setup();
  EXPECT_EQ(pace_of(setup, 1).fall_time_per_row, fall_time_per_row(Rules::modern, 1));
  EXPECT_FALSE(pace_of(setup, 7).is_instant);
  EXPECT_TRUE(pace_of(setup, 8).is_instant);
  EXPECT_EQ(std::pair(pace_of(setup, 8).lock_ticks, pace_of(setup, 8).entry_ticks), std::pair(30, 18));
  EXPECT_EQ(std::pair(pace_of(setup, 20).lock_ticks, pace_of(setup, 20).entry_ticks), std::pair(18, 6));
  for (const auto& [points, grade] :
       {std::pair{0, "9"}, {1499, "9"}, {1500, "8"}, {121'500, "S1"}, {900'000, "M"}})
    EXPECT_EQ(grade_name(grade_of(points)), grade);
}

TEST(BlocksModes, InSurvivalAttacksComeEverFasterAndTheScoreIsTheSecondsLasted) {
  const auto run = start(R"("mode": "survival", "custom": {"gravity": 0})");
  std::vector<int> rows_by_minute;
  for (int minute = 0, before = 0; minute < 6; ++minute) {
    run->advance(3600);
    rows_by_minute.push_back(player_of(*run).incoming_rows() - before);
    before += rows_by_minute.back();
  }
  EXPECT_THAT(rows_by_minute.front(), testing::AllOf(testing::Ge(7), testing::Le(14)));
  EXPECT_GT(rows_by_minute.back(), 4 * rows_by_minute.front());
  play(*run, "!!!!");
  EXPECT_EQ(run->result().status, Status::lost);
  EXPECT_EQ(run->result().score, 360);
  EXPECT_TRUE(run->result().counts);
}

TEST(BlocksModes, ZenNeitherEndsNorSpeedsUp) {
  const auto run = start(format(R"("mode": "zen", "queue": "{}")", std::string(200, 'O')));
  for (int i = 0; i < 20; ++i) clear_two_lines(*run);
  play(*run, std::string(40, '!'));
  EXPECT_EQ(run->result().status, Status::playing);
  const int row = player_of(*run).piece.value().bottom();
  run->advance(60);
  EXPECT_EQ(player_of(*run).piece.value().bottom(), row + 1);
}

TEST(BlocksModes, APuzzleHasNoGravityAndIsLostWhenItsPiecesRunOut) {
  const auto run = start(R"("mode": "puzzle", "queue": "OT", "goal": {"lines": 1})");
  play(*run, "hV");
  run->advance(500);
  play(*run, "!");
  EXPECT_EQ(player_of(*run).piece.value().kind, Kind::o);
  play(*run, "h");
  EXPECT_THAT(run->view(), HasSubstr("no other piece is left"));
  play(*run, "!");
  EXPECT_EQ(run->result().status, Status::lost);
}

TEST(BlocksModes, APuzzleIsWonByMeetingEveryPartOfItsGoal) {
  const auto is_solved = [](std::string_view goal) {
    const auto run = start(format(
        R"("mode": "puzzle", "queue": "T", "board": ["...#......", "###...####", "####.#####"], "goal": {})",
        goal));
    play(*run, "cVc!");
    EXPECT_EQ(run->result().counts, run->result().status == Status::won);
    return run->result().status == Status::won;
  };
  EXPECT_TRUE(is_solved(R"({"lines": 2})"));
  EXPECT_TRUE(is_solved(R"({"spins": 1})"));
  EXPECT_TRUE(is_solved(R"({"spin": "double", "lines": 1})"));
  EXPECT_FALSE(is_solved(R"({"lines": 3})"));
  EXPECT_FALSE(is_solved(R"({"spins": 2})"));
  EXPECT_FALSE(is_solved(R"({"spin": "single"})"));
  EXPECT_FALSE(is_solved(R"({"lines": 2, "empty": true})"));

  const auto sample = start(R"("mode": "puzzle")");
  play(*sample, "!f>!");
  EXPECT_EQ(sample->result().status, Status::won);
}

TEST(BlocksModes, InVersion1sVersusRowsAreSentCancelledAndRaisedAtOnce) {
  const auto run =
      start(format(R"("version": 1, "mode": "versus", "opponent": 0, "queue": "IOO", "board": [{}, {}])",
                   rows_of(2, "####..####"), rows_of(4, "####.#####")));
  EXPECT_EQ(player_of(*run, 0).next, player_of(*run, 1).next);
  play(*run, "a!");
  EXPECT_EQ(player_of(*run, 1).incoming_rows(), 4);
  play(*run, "h!", 1);
  EXPECT_EQ(player_of(*run, 1).incoming_rows(), 3);
  EXPECT_EQ(player_of(*run, 0).incoming_rows(), 0);
  play(*run, "[!", 1);
  const Well& well = player_of(*run, 1).well;
  EXPECT_EQ(well.garbage_rows(), 4 + 3);
  EXPECT_EQ(well.bits(17), well.bits(19));
  EXPECT_EQ(std::popcount(well.bits(19)), 9);

  play(*run, std::string(20, '!'), 1);
  EXPECT_EQ(run->result().status, Status::won);
  EXPECT_TRUE(run->over());
  EXPECT_THAT(run->view(), testing::ContainsRegex(R"("players":\[\{"status":"won".*\{"status":"lost")"));
}

TEST(BlocksModes, EachChoiceHasItsOwnContest) {
  std::set<std::string> contests;
  const std::array choices{
      R"("seed": 1)",       R"("rules": "classic")", R"("level": 2)",
      R"("mode": "ultra")", R"("mode": "versus")",   R"("mode": "versus", "opponent": 5)",
      R"("queue": "T")",    R"("queue": "I")",       R"("board": ["#........."])"};
  for (const char* fields : choices) contests.insert(start(fields)->contest());
  EXPECT_EQ(contests.size(), choices.size());
  EXPECT_FALSE(start(R"("queue": "T")")->result().counts);
}

TEST(BlocksModes, RandomPlayInEveryModeReplaysToTheSameView) {
  Random random(7);
  for (const std::string_view mode : names_of(Mode{})) {
    for (const std::string_view rules : names_of(Rules{})) {
      if (mode == "master" && rules == "classic") continue;
      const auto run = start(format(R"("mode": "{}", "rules": "{}", "level": 12{})", mode, rules,
                                    mode == "versus" ? R"(, "opponent": 0)" : ""));
      for (int i = 0; i < 300; ++i) {
        run->give({static_cast<Verb>(random.below(8))}, random.below(run->players()));
        run->advance(1 + random.below(4));
      }
      const auto copy = quarters::test::open_as<BlocksRun>(run->replay());
      copy->finish_playback();
      EXPECT_EQ(copy->hash(), run->hash()) << mode << " " << rules;
    }
  }
}

TEST(BlocksModes, ABadSetupNamesThePlace) {
  const auto error = [](std::string_view fields) { return error_of([&] { start(fields); }); };
  EXPECT_THAT(error(R"("queue": "tix")"), HasSubstr(R"(queue: character 3 is "X")"));
  EXPECT_THAT(error(R"("board": ["..........", "#"])"), HasSubstr("board: row 2: it has 1 characters"));
  EXPECT_THAT(error(R"("board": ["....?....."])"), HasSubstr(R"(board: row 1: character 5 is "?")"));
  EXPECT_THAT(error(R"("goal": {"lines": 1})"), HasSubstr(R"(goal: it needs "mode": "puzzle")"));
  EXPECT_THAT(error(R"("mode": "puzzle", "board": ["#........."])"),
              HasSubstr(R"(a puzzle needs a "queue")"));
  EXPECT_THAT(error(R"("mode": "versus", "opponent": 9)"), HasSubstr("opponent: "));
}

}  // namespace
}  // namespace quarters::blocks::trials
