#include "games/blocks/bot/bot.hpp"
#include "support/runs.hpp"

namespace quarters::blocks {
namespace {

using BlocksRun = RunOf<Sim, Bot>;
using testing::HasSubstr;
using testing::UnorderedElementsAreArray;

std::unique_ptr<BlocksRun> start(std::string_view fields) {
  return test::open_as<BlocksRun>(format(R"({{"game": "blocks", {}}})", fields));
}

void give_all(BlocksRun& run, std::initializer_list<Verb> verbs) {
  for (const Verb verb : verbs) run.give({verb});
}

Cells cells_of(const BlocksRun& run) { return run.sim().state().piece.value().cells(); }

// An upright I dropped down the left wall.
std::unique_ptr<BlocksRun> clear_rows(int rows, std::string_view more = "") {
  std::string board;
  for (int row = 0; row < rows; ++row) board += format(R"({}".#########")", row == 0 ? "" : ",");
  auto run = start(format(R"("queue": "IO", "board": [{}]{})", board, more));
  give_all(*run, {Verb::ccw, Verb::left, Verb::left, Verb::left, Verb::left, Verb::drop});
  return run;
}

TEST(Blocks, PiecesAppearWhereTheRulesSay) {
  const std::vector<std::pair<char, Cells>> expected{
      {'I', {{{3, 1}, {4, 1}, {5, 1}, {6, 1}}}}, {'J', {{{3, 1}, {3, 2}, {4, 2}, {5, 2}}}},
      {'L', {{{5, 1}, {3, 2}, {4, 2}, {5, 2}}}}, {'T', {{{4, 1}, {3, 2}, {4, 2}, {5, 2}}}},
      {'S', {{{4, 1}, {5, 1}, {3, 2}, {4, 2}}}}, {'Z', {{{3, 1}, {4, 1}, {4, 2}, {5, 2}}}},
      {'O', {{{4, 1}, {5, 1}, {4, 2}, {5, 2}}}}};
  for (const auto& [letter, cells] : expected) {
    EXPECT_THAT(cells_of(*start(format(R"("queue": "{}")", letter))), UnorderedElementsAreArray(cells))
        << letter;
  }
}

TEST(Blocks, TheIPieceTurnsAsSoonAsItAppearsAndHasTwoStates) {
  for (const Verb turn : {Verb::ccw, Verb::cw}) {
    const auto run = start(R"("queue": "I")");
    const Cells flat = cells_of(*run);
    run->give({turn});
    EXPECT_THAT(cells_of(*run), UnorderedElementsAreArray(Cells{{{4, -1}, {4, 0}, {4, 1}, {4, 2}}}));
    run->give({turn});
    EXPECT_EQ(cells_of(*run), flat);
  }
}

TEST(Blocks, TurnsGoRoundTheCentreAndNeverKick) {
  const auto run = start(R"("queue": "T")");
  run->give({Verb::ccw});
  EXPECT_THAT(cells_of(*run), UnorderedElementsAreArray(Cells{{{3, 2}, {4, 1}, {4, 2}, {4, 3}}}));
  for (int i = 0; i < 9; ++i) run->give({Verb::right});
  const Cells at_wall = cells_of(*run);
  run->give({Verb::cw});
  EXPECT_EQ(cells_of(*run), at_wall);
}

TEST(Blocks, EachLevelHasItsSpeed) {
  const std::array ticks{30, 26, 22, 19, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2, 2};
  for (std::size_t i = 0; i < ticks.size(); ++i) {
    const auto run = start(format(R"("queue": "I", "level": {})", i + 1));
    run->advance(ticks[i] - 1);
    EXPECT_EQ(cells_of(*run)[0].y, 1);
    run->advance();
    EXPECT_EQ(cells_of(*run)[0].y, 2);
  }
}

TEST(Blocks, DownNeverLocksButTheNextFallDoes) {
  const auto run = start(R"("queue": "IO")");
  for (int i = 0; i < 40; ++i) run->give({Verb::down});
  run->advance(29);
  EXPECT_EQ(run->sim().state().piece->kind, Kind::i);
  run->advance();
  EXPECT_EQ(run->sim().state().well.row_text(19), "...IIII...");
  EXPECT_EQ(run->result().score, 0);
}

TEST(Blocks, FullRowsScoreAtOnceBlinkForTwelveTicksAndGo) {
  const std::array points{100, 300, 700, 1500};
  for (int rows = 1; rows <= 4; ++rows) {
    const auto run = clear_rows(rows, R"(, "level": 7)");
    const State& state = run->sim().state();
    EXPECT_EQ(state.score, points[static_cast<std::size_t>(rows - 1)]);
    run->advance(11);
    EXPECT_EQ(state.well.full_rows(), rows);
    EXPECT_FALSE(state.piece);
    run->advance();
    EXPECT_EQ(state.well.row_text(19), rows < 4 ? "I........." : "..........");
    EXPECT_TRUE(state.piece);
  }
}

TEST(Blocks, CellsThatLockAboveTheWellAreKept) {
  std::string board = R"(".#########")";
  for (int row = 0; row < 16; ++row) board += R"(,"#.########")";
  const auto run = start(format(R"("queue": "III", "board": [{}])", board));
  give_all(*run, {Verb::ccw, Verb::right, Verb::right, Verb::right, Verb::right, Verb::right, Verb::drop});
  EXPECT_EQ((run->sim().state().well.at({9, -1})), 'I');
  give_all(*run, {Verb::ccw, Verb::left, Verb::left, Verb::left, Verb::left, Verb::drop});
  run->advance(blink_ticks);
  EXPECT_EQ((run->sim().state().well.at({9, 0})), 'I');
}

TEST(Blocks, TheGameIsLostWhenANewPieceHasNoRoomAndThatTickCounts) {
  const auto run = start(R"("queue": "OOOOOOOOOOOO")");
  for (int i = 0; i < 12; ++i) run->give({Verb::drop});
  EXPECT_EQ(run->result().status, Status::lost);
  EXPECT_EQ(run->tick(), 1);
  const auto copy = test::open_as<BlocksRun>(run->replay());
  copy->finish_playback();
  EXPECT_EQ(copy->view(), run->view());
}

TEST(Blocks, ClassicRefusesHold) {
  const auto run = start(R"("rules": "Classic")");
  run->obey(R"({"commands": [{"do": "hold"}]})", "line 1");
  EXPECT_THAT(run->view(), HasSubstr(R"("refused":["classic rules have no hold"])"));
  run->obey("{}", "line 2");
  EXPECT_THAT(run->view(), HasSubstr(R"("refused":[])"));
}

TEST(Blocks, TheBotClearsLinesAndTheLevelRisesEveryTen) {
  const auto run = start(R"("seed": 3)");
  run->seat_bots();
  run->advance(8000);
  const State& state = run->sim().state();
  EXPECT_EQ(state.status, Status::playing);
  EXPECT_GT(state.lines, 100);
  EXPECT_EQ(state.level, 1 + state.lines / 10);
}

TEST(Blocks, ABadBoardOrQueueNamesThePlace) {
  const auto error = [](std::string_view fields) { return test::error_of([&] { start(fields); }); };
  EXPECT_THAT(error(R"("queue": "tix")"), HasSubstr(R"(queue: character 3 is "X")"));
  EXPECT_THAT(error(R"("board": ["..........", "#"])"), HasSubstr("board: row 2: it has 1 characters"));
  EXPECT_THAT(error(R"("board": ["....?....."])"), HasSubstr(R"(board: row 1: character 5 is "?")"));
}

}  // namespace
}  // namespace quarters::blocks
