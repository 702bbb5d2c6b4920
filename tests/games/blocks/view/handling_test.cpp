#include <gtest/gtest.h>

#include "cabinet/scorekeeper.hpp"
#include "games/blocks/view/view.hpp"
#include "support/desk_user.hpp"

namespace quarters::blocks {
namespace {

using ui::Key;

class BlocksHandling : public testing::Test, public test::DeskUser {
 protected:
  BlocksHandling() { open(R"({"game": "blocks", "rules": "classic", "queue": "TTTTTT"})"); }
  const Player& state() const { return run<BlocksRun>().sim().player(); }
  int column() const { return state().piece->centre.x; }
  int pieces_locked() const { return state().dealt - 2; }
};

TEST_F(BlocksHandling, ATapWithinOneFrameMovesOnceAndAHoldRepeats) {
  press(Key::left);
  wait(0.5);
  EXPECT_EQ(column(), 3);
  key_down(Key::right);
  wait(0.1);
  EXPECT_EQ(column(), 4);
  wait(0.4);
  EXPECT_EQ(column(), 8);
}

TEST_F(BlocksHandling, TheLaterDirectionWinsAndReleasingItGoesBack) {
  key_down(Key::left);
  key_down(Key::right);
  wait(0.6);
  EXPECT_EQ(column(), 8);
  key_up(Key::right);
  wait(0.6);
  EXPECT_EQ(column(), 1);
}

TEST_F(BlocksHandling, HoldingTurnOrDropActsOnce) {
  for (const Key key : {Key::space, Key::up}) {
    key_down(key);
    wait(0.5);
    send({.kind = Kind::key_repeat, .key = key});
  }
  EXPECT_EQ(pieces_locked(), 1);
  EXPECT_EQ(state().piece->turns, 3);
}

TEST_F(BlocksHandling, ADropJustAfterALockDoesNotThrowTheNextPiece) {
  key_down(Key::down);
  while (pieces_locked() == 0) frame(1.0 / 60);
  key_up(Key::down);
  wait(0.05);
  press(Key::space);
  EXPECT_EQ(pieces_locked(), 1);
  wait(0.3);
  press(Key::space);
  EXPECT_EQ(pieces_locked(), 2);
}

TEST_F(BlocksHandling, LosingFocusReleasesHeldKeys) {
  key_down(Key::left);
  send({.kind = Kind::focus_lost});
  press(Key::escape);
  wait(3 + 1);
  EXPECT_EQ(column(), 3);
}

TEST_F(BlocksHandling, APauseInTheMiddleOfTheBlinkResumesIt) {
  open(R"({"game": "blocks", "rules": "classic", "queue": "I", "board": ["###....###"]})");
  press(Key::space);
  wait(0.1);
  press(Key::escape);
  wait(2);
  EXPECT_EQ(state().blink_ticks_left, 6);
  press(Key::escape);
  wait(3 + 0.2);
  EXPECT_EQ(state().well.full_rows(), 0);
}

TEST_F(BlocksHandling, ATapTurnsADragSlidesAndAFlickDrops) {
  const auto swipe = [&](Vec2 to) {
    touch(Kind::pointer_down, {640, 300});
    touch(Kind::pointer_move, to);
    touch(Kind::pointer_up, to);
  };
  swipe({640, 300});
  EXPECT_EQ(state().piece->turns, 3);
  swipe({710, 300});
  EXPECT_EQ(column(), 6);
  swipe({640, 420});
  EXPECT_EQ(pieces_locked(), 1);
}

}  // namespace
}  // namespace quarters::blocks
