#include "support/blocks_games.hpp"
#include "support/obey.hpp"

namespace quarters::blocks::trials {
namespace {

using testing::HasSubstr;
using testing::UnorderedElementsAreArray;

std::unique_ptr<BlocksRun> classic(std::string_view fields) {
  return start(format(R"("rules": "classic", {})", fields));
}

TEST(BlocksClassic, PiecesAppearWhereTheRulesSay) {
  const std::vector<std::pair<char, Cells>> expected{
      {'I', {{{3, 1}, {4, 1}, {5, 1}, {6, 1}}}}, {'J', {{{3, 1}, {3, 2}, {4, 2}, {5, 2}}}},
      {'L', {{{5, 1}, {3, 2}, {4, 2}, {5, 2}}}}, {'T', {{{4, 1}, {3, 2}, {4, 2}, {5, 2}}}},
      {'S', {{{4, 1}, {5, 1}, {3, 2}, {4, 2}}}}, {'Z', {{{3, 1}, {4, 1}, {4, 2}, {5, 2}}}},
      {'O', {{{4, 1}, {5, 1}, {4, 2}, {5, 2}}}}};
  for (const auto& [letter, cells] : expected) {
    EXPECT_THAT(cells_of(*classic(format(R"("queue": "{}")", letter))), UnorderedElementsAreArray(cells))
        << letter;
  }
}

TEST(BlocksClassic, TheIPieceTurnsAsSoonAsItAppearsAndHasTwoStates) {
  for (const Verb turn : {Verb::ccw, Verb::cw}) {
    const auto run = classic(R"("queue": "I")");
    const Cells flat = cells_of(*run);
    run->give({turn});
    EXPECT_THAT(cells_of(*run), UnorderedElementsAreArray(Cells{{{4, -1}, {4, 0}, {4, 1}, {4, 2}}}));
    run->give({turn});
    EXPECT_EQ(cells_of(*run), flat);
  }
}

TEST(BlocksClassic, TurnsGoRoundTheCentreAndNeverKick) {
  const auto run = classic(R"("queue": "T")");
  run->give({Verb::ccw});
  EXPECT_THAT(cells_of(*run), UnorderedElementsAreArray(Cells{{{3, 2}, {4, 1}, {4, 2}, {4, 3}}}));
  for (int i = 0; i < 9; ++i) run->give({Verb::right});
  const Cells at_wall = cells_of(*run);
  run->give({Verb::cw});
  EXPECT_EQ(cells_of(*run), at_wall);
}

TEST(BlocksClassic, EachLevelHasItsSpeed) {
  const std::array ticks{30, 26, 22, 19, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2, 2};
  for (std::size_t i = 0; i < ticks.size(); ++i) {
    const auto run = classic(format(R"("queue": "I", "level": {})", i + 1));
    run->advance(ticks[i] - 1);
    EXPECT_EQ(cells_of(*run)[0].y, 1);
    run->advance();
    EXPECT_EQ(cells_of(*run)[0].y, 2);
  }
}

TEST(BlocksClassic, DownNeverLocksButTheNextFallDoes) {
  const auto run = classic(R"("queue": "IO")");
  for (int i = 0; i < 40; ++i) run->give({Verb::down});
  run->advance(29);
  EXPECT_EQ(player_of(*run).piece->kind, Kind::i);
  run->advance();
  EXPECT_EQ(player_of(*run).well.row_text(19), "...IIII...");
  EXPECT_EQ(run->result().score, 0);
}

TEST(BlocksClassic, FullRowsScoreAtOnceBlinkForTwelveTicksAndGo) {
  const std::array points{100, 300, 700, 1500};
  for (int rows = 1; rows <= 4; ++rows) {
    const auto run =
        classic(format(R"("queue": "IO", "level": 7, "board": [{}])", rows_of(rows, ".#########")));
    play(*run, "a[!");
    const Player& state = player_of(*run);
    EXPECT_EQ(state.score, points[static_cast<std::size_t>(rows - 1)]);
    run->advance(11);
    EXPECT_EQ(state.well.full_rows(), rows);
    EXPECT_FALSE(state.piece);
    run->advance();
    EXPECT_EQ(state.well.row_text(19), rows < 4 ? "I........." : "..........");
    EXPECT_TRUE(state.piece);
  }
}

TEST(BlocksClassic, CellsThatLockAboveTheWellAreKept) {
  std::string board = R"(".#########")";
  for (int row = 0; row < 16; ++row) board += R"(,"#.########")";
  const auto run = classic(format(R"("queue": "III", "board": [{}])", board));
  play(*run, "a]!");
  EXPECT_EQ((player_of(*run).well.at({9, -1})), 'I');
  play(*run, "a[!");
  run->advance(blink_ticks);
  EXPECT_EQ((player_of(*run).well.at({9, 0})), 'I');
}

TEST(BlocksClassic, TheGameIsLostWhenANewPieceHasNoRoomAndThatTickCounts) {
  const auto run = classic(R"("queue": "OOOOOOOOOOOO")");
  for (int i = 0; i < 12; ++i) run->give({Verb::drop});
  EXPECT_EQ(run->result().status, Status::lost);
  EXPECT_EQ(run->tick(), 1);
  const auto copy = quarters::test::open_as<BlocksRun>(run->replay());
  copy->finish_playback();
  EXPECT_EQ(copy->view(), run->view());
}

TEST(BlocksClassic, ClassicRefusesHold) {
  const auto run = start(R"("rules": "Classic")");
  test::obey(*run, R"({"commands": [{"do": "hold"}]})", "line 1");
  EXPECT_THAT(run->view(), HasSubstr(R"("refused":["classic rules have no hold"])"));
  test::obey(*run, "{}", "line 2");
  EXPECT_THAT(run->view(), HasSubstr(R"("refused":[])"));
}

}  // namespace
}  // namespace quarters::blocks::trials
