#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/blocks/view/view.hpp"
#include "support/desk_user.hpp"

namespace quarters::blocks {
namespace {

using ui::Key;

class BlocksPlaying : public testing::Test, public quarters::test::DeskUser {
 protected:
  void start(std::string_view fields) { open(format(R"({{"game": "blocks", {}}})", fields)); }
  const Player& state(int seat = 0) const { return run<BlocksRun>().sim().player(seat); }
  int column(int seat = 0) const { return state(seat).piece.value().centre.x; }
  void handle(const Timing& timing) { ASSERT_TRUE(Preferences{.timing = timing}.save(outside.storage)); }
  void swipe(Vec2 from, Vec2 to, double seconds = 0) {
    touch(Kind::pointer_down, from);
    for (int step = 1; step <= 10; ++step) {
      frame(seconds / 10);
      touch(Kind::pointer_move, mix(from, to, step / 10.0));
    }
    touch(Kind::pointer_up, to);
  }
};

TEST_F(BlocksPlaying, RepeatsKeepTheirMillisecondsAtAnyFrameRate) {
  handle({.repeat_delay = 200, .repeat_interval = 200});
  for (const int frames_a_second : {30, 60, 120, 144}) {
    start(R"("queue": "T")");
    key_down(Key::right);
    wait(0.5, frames_a_second);
    EXPECT_EQ(column(), 7) << frames_a_second;
    key_up(Key::right);
  }
}

TEST_F(BlocksPlaying, AnInstantRateGoesToTheWallAndTheFloorWithoutLocking) {
  handle({.repeat_delay = 100, .repeat_interval = 0, .soft_drop_interval = 0});
  start(R"("queue": "T")");
  key_down(Key::left);
  wait(0.08);
  EXPECT_EQ(column(), 3);
  wait(0.04);
  EXPECT_EQ(column(), 1);
  key_down(Key::down);
  EXPECT_EQ(state().piece.value().bottom(), 19);
}

TEST_F(BlocksPlaying, PressesKeepTheirOrderWithinAFrame) {
  start(R"("queue": "OTI")");
  for (const Key key : {Key::left, Key::space, Key::right, Key::c})
    app->input({.kind = Kind::key_down, .key = key}, now);
  EXPECT_EQ(state().well.row_text(19), "...OO.....");
  EXPECT_EQ(state().hold, kind_of('T'));
}

TEST_F(BlocksPlaying, FriendsShareAKeyboardOrHaveAPadEach) {
  start(R"("mode": "versus", "opponent": 0, "queue": "TT")");
  wait(1.5);
  press(Key::a);
  press(Key::right);
  EXPECT_EQ(std::pair(column(0), column(1)), std::pair(3, 5));

  send({.kind = Kind::key_down, .key = Key::pad_left, .pad = 0});
  send({.kind = Kind::key_down, .key = Key::pad_left, .pad = 1});
  send({.kind = Kind::key_up, .key = Key::pad_left, .pad = 1});
  wait(0.5);
  EXPECT_EQ(std::pair(column(0), column(1)), std::pair(2, 1));
}

TEST_F(BlocksPlaying, ASprintsClockWaitsForTheCountOrTheFirstDrop) {
  start(R"("mode": "sprint")");
  wait(1);
  EXPECT_EQ(run<BlocksRun>().tick(), 0);
  press(Key::space);
  wait(0.1);
  EXPECT_GE(run<BlocksRun>().tick(), 5);
}

TEST_F(BlocksPlaying, ZenUndoesAPieceAtATime) {
  start(R"("mode": "zen", "queue": "OTI")");
  press(Key::space);
  wait(0.5);
  press(Key::space);
  press(Key::u);
  EXPECT_EQ(state().piece.value().kind, kind_of('T'));
  press(Key::u);
  press(Key::u);
  EXPECT_EQ(state().piece.value().kind, kind_of('O'));
  EXPECT_EQ(state().well.skyline(), Well::height);
}

TEST_F(BlocksPlaying, AHintShowsThePlaceAndKeepsTheRunFromABest) {
  blocks::Setup setup;
  setup.mode = Mode::zen;
  setup.queue = "I";
  setup.board.assign(4, "#########.");
  BlocksRun zen(setup);
  Controller controller(zen, {Role::player, app->texts(), app->sounds(), {}, outside.storage});
  controller.input({.kind = Kind::key_down, .key = Key::h});
  for (const Cell cell : controller.hint().value().cells()) EXPECT_EQ(cell.x, 9);
  EXPECT_FALSE(zen.unaided());
}

TEST_F(BlocksPlaying, ResultsCountPiecesKeysAndWastedKeys) {
  start(R"("queue": "OOO")");
  for (const Key key : {Key::left, Key::right, Key::left, Key::space, Key::space}) press(key);
  wait(4);
  std::map<std::string, std::string> stats;
  for (const Stat& stat : epilogue_of(run<BlocksRun>(), std::array{0}, app->texts()).stats)
    stats[stat.name] = stat.value;
  EXPECT_EQ(stats["Pieces per second"], "0.50");
  EXPECT_EQ(stats["Keys per piece"], "2.50");
  EXPECT_EQ(stats["Finesse faults"], "2");
}

TEST_F(BlocksPlaying, AClearIsCalledOutInFull) {
  const Callout callout =
      callout_of({.rows = 2, .spin = Spin::full, .back_to_back = true, .combo = 3, .empties_well = true},
                 Rules::modern, app->texts());
  EXPECT_EQ(callout.headline, "Perfect clear!");
  EXPECT_THAT(callout.details, testing::ElementsAre("T-spin double", "Back-to-back", "Combo × 3"));
}

TEST_F(BlocksPlaying, TheThemeKeyGoesRoundAndIsRemembered) {
  start(R"("mode": "endless")");
  press(Key::t);
  EXPECT_EQ(chosen_theme(outside.storage).name, "light");
  for (std::size_t more = 1; more < theme_names(outside.storage).size(); ++more) press(Key::t);
  EXPECT_EQ(chosen_theme(outside.storage).name, "dark");
}

TEST_F(BlocksPlaying, ASlowDragLowersAFlickUpHoldsAndAButtonActsAtOnce) {
  app->resize(390, 844, 1);
  start(R"("mode": "zen", "queue": "TIO")");
  swipe({150, 200}, {160, 500}, 1);
  EXPECT_EQ(state().counts.pieces, 0);
  EXPECT_GE(state().piece.value().bottom(), 9);
  EXPECT_EQ(column(), 4);
  swipe({150, 500}, {150, 400});
  EXPECT_EQ(state().hold, kind_of('T'));
  touch(Kind::pointer_down, {300, 800});
  EXPECT_EQ(state().counts.pieces, 1);
  touch(Kind::pointer_up, {300, 800});
  EXPECT_EQ(state().piece.value().turns, 0);
}

TEST(BlocksGhost, ItsNoteSaysWhoLeads) {
  const ui::Texts texts;
  blocks::Setup setup;
  setup.mode = Mode::sprint;
  setup.queue = "I";
  setup.board = {"###....###"};
  const BlocksRun slow(setup);
  BlocksRun quick(setup);
  EXPECT_EQ(ghost_text(quick, slow, texts), "Ghost even");
  quick.give({Verb::drop});
  EXPECT_EQ(ghost_text(quick, slow, texts), "Ghost 1 ahead");
  EXPECT_EQ(ghost_text(slow, quick, texts), "Ghost 1 behind");
  while (!quick.over()) quick.give({Verb::drop});
  EXPECT_EQ(ghost_text(quick, slow, texts), "Ghost out");
}

TEST(BlocksGhost, ASprintDrawsItsGhostsWell) {
  host::Headless outside;
  const ui::Texts texts;
  audio::Jukebox sounds;
  blocks::Setup setup;
  setup.mode = Mode::sprint;
  BlocksRun run(setup);
  BlocksRun ghost(setup);
  View view(run, {Role::player, texts, sounds, {}, outside.storage, "", &ghost});
  view.resize({0, 0, 1280, 720});
  gfx::Canvas canvas(outside);
  const auto vertices = [&] {
    canvas.begin(1280, 720, 1);
    view.draw(canvas, 0);
    return canvas.list().vertices.size();
  };
  const std::size_t before = vertices();
  ghost.give({Verb::drop});
  ghost.give({Verb::drop});
  EXPECT_GT(vertices(), before);
}

}  // namespace
}  // namespace quarters::blocks
