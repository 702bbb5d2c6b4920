#include "games/blocks/sim/reach.hpp"
#include "games/blocks/sim/wanted.hpp"
#include "support/blocks_games.hpp"

namespace quarters::blocks {
namespace {

using namespace trials;
using testing::HasSubstr;

const Practice& practice_of(const BlocksRun& run) { return player_of(run).practice.value(); }

void place_by_target(BlocksRun& run, bool is_right) {
  for (const Landing& landing : landings_of(run.setup(), player_of(run))) {
    if (is_wanted(practice_of(run).wanted, landing.piece) != is_right) continue;
    run.give(Command::place(landing.spot()));
    return;
  }
  FAIL() << "there is no such place";
}

TEST(BlocksDrill, EveryFinesseTargetCanBeReachedAndLeavesTheWellEmpty) {
  for (const std::string_view rules : names_of(Rules{})) {
    const auto run = start(format(R"("mode": "drill", "rules": "{}", "drill": {{"pieces": 30}})", rules));
    for (int piece = 0; piece < 30; ++piece) {
      ASSERT_FALSE(run->over());
      place_by_target(*run, true);
      EXPECT_EQ(player_of(*run).well.skyline(), Well::height);
    }
    EXPECT_EQ(run->result().status, Status::won);
    EXPECT_EQ(run->result().score, 30);
    EXPECT_FALSE(run->result().counts);
  }
}

TEST(BlocksDrill, AMissOrARetryBringsThePieceBackToTheSameTargetAndReplays) {
  const auto run = start(R"("mode": "drill", "queue": "TTTT")");
  place_by_target(*run, true);
  const std::string target = to_json(practice_of(*run).wanted);
  const Cells at_the_top = cells_of(*run);
  run->advance(600);
  EXPECT_EQ(cells_of(*run), at_the_top);
  place_by_target(*run, false);
  play(*run, "<c");
  run->give({Verb::retry});
  EXPECT_EQ(cells_of(*run), at_the_top);
  EXPECT_EQ(to_json(practice_of(*run).wanted), target);
  place_by_target(*run, true);
  place_by_target(*run, true);
  const Practice& practice = practice_of(*run);
  EXPECT_EQ(std::tuple(practice.faults, practice.clean, practice.streak), std::tuple(2, 2, 1));

  run->advance(1);
  const auto copy = quarters::test::open_as<BlocksRun>(run->replay());
  copy->finish_playback();
  EXPECT_EQ(copy->hash(), run->hash());
}

TEST(BlocksDrill, APageFollowsClearedRowsAndTheLastOneWins) {
  const auto run = start(R"("mode": "drill", "queue": "IOO", "board": ["###....###", "####..####"],
      "drill": {"type": "opener", "pages": [["OO........", "OO........", "...IIII...", ".........."],
                                            ["....OO....", "....OO...."]]})");
  play(*run, "!");
  EXPECT_EQ(practice_of(*run).wanted.row_text(18), "OO........");
  play(*run, "!");
  EXPECT_EQ(practice_of(*run).faults, 1);
  play(*run, "[!");
  EXPECT_EQ(practice_of(*run).page, 1);
  play(*run, "!");
  EXPECT_EQ(run->result().status, Status::won);
}

TEST(BlocksDrill, ATThatIsToSpinInComesBackUntilItsRoofIsBuilt) {
  const auto run = start(R"("mode": "drill", "queue": "TI", "board": ["###...####", "####.#####"],
      "drill": {"type": "opener", "pages": [["IIII......", "...***....", "....*....."]]})");
  play(*run, "f!");
  EXPECT_EQ(practice_of(*run).faults, 1);
  play(*run, "h[!hcVc!");
  EXPECT_EQ(run->result().status, Status::won);
  EXPECT_EQ(player_of(*run).counts.spins, 1);
}

TEST(BlocksDrill, APerfectClearEndsWithItsPiecesAndKeepsNoBest) {
  const std::string fields =
      R"("mode": "drill", "drill": {"type": "perfect_clear"}, "queue": "I", "board": ["###....###"])";
  const auto solved = start(fields);
  play(*solved, "!");
  EXPECT_EQ(solved->result().status, Status::won);
  EXPECT_FALSE(solved->result().counts);
  const auto failed = start(fields);
  play(*failed, "c!");
  EXPECT_EQ(failed->result().status, Status::lost);
}

TEST(BlocksDrill, OnlyADrillTakesARetry) {
  for (const std::string_view mode : {"sprint", "versus"}) {
    const auto run = start(format(R"("mode": "{}")", mode));
    run->give({Verb::retry});
    EXPECT_THAT(run->take_refusals(), testing::ElementsAre(HasSubstr("no retry")));
  }
}

TEST(BlocksDrill, ABadSetupNamesThePlace) {
  const auto error = [](std::string_view fields) { return error_of([&] { start(fields); }); };
  const auto page_error = [&](std::string_view row) {
    return error(
        format(R"("mode": "drill", "drill": {{"type": "opener", "pages": [["IIII......"], ["{}"]]}})", row));
  };
  EXPECT_THAT(error(R"("drill": {})"), HasSubstr(R"(needs "mode": "drill")"));
  EXPECT_THAT(error(R"("mode": "drill", "board": ["#........."])"), HasSubstr("empty well"));
  EXPECT_THAT(error(R"("mode": "drill", "rules": "classic", "drill": {"type": "perfect_clear"})"),
              HasSubstr("modern"));
  EXPECT_THAT(page_error("TTT......."), HasSubstr("page 2: it has 3 cells of T"));
  EXPECT_THAT(page_error(".........."), HasSubstr("no coloured piece"));
  EXPECT_THAT(page_error("IIII"), HasSubstr("a row must have 10"));
}

}  // namespace
}  // namespace quarters::blocks
