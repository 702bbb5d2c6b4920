#include <gmock/gmock.h>

#include "games/tether/view/view.hpp"
#include "support/desk_user.hpp"
#include "ui/look.hpp"

namespace quarters::tether {
namespace {

class TetherPlay : public testing::Test, public test::DeskUser {
 protected:
  TetherPlay() {
    open(
        R"({"game": "tether", "shapes": [{"kind": "rect", "x": 300, "y": 200, "width": 1, "height": 300}]})");
  }

  // A field of 600 x 400 fills the room under the heading.
  static Vec2 on_screen(Vec2 place) { return Vec2{184, 64} + place * 1.52; }
  const State& state() const { return run<TetherRun>().sim().state(); }
  Vec2 head() const { return state().string.front(); }
};

TEST_F(TetherPlay, TheHeadWaitsUntilItIsTaken) {
  click(on_screen({100, 200}));
  EXPECT_EQ(state().status, Status::ready);
  click(on_screen({30, 200}));
  move(on_screen({100, 200}));
  EXPECT_EQ(head(), (Vec2{100, 200}));
}

TEST_F(TetherPlay, LeavingTheWindowOrPausingLetsGo) {
  click(on_screen({30, 200}));
  send({.kind = Kind::pointer_leave});
  move(on_screen({500, 200}));
  click(on_screen({30, 200}));
  press(ui::Key::escape);
  move(on_screen({500, 100}));
  press(ui::Key::escape);
  move(on_screen({501, 200}));
  EXPECT_EQ(head(), (Vec2{30, 200}));
  EXPECT_EQ(state().status, Status::playing);
}

TEST_F(TetherPlay, AFingerMovesTheHeadFromAnOffset) {
  send({.kind = Kind::pointer_down, .at = on_screen({60, 300}), .touch = true});
  send({.kind = Kind::pointer_move, .at = on_screen({110, 300}), .touch = true});
  EXPECT_EQ(head(), (Vec2{80, 200}));
}

TEST_F(TetherPlay, ArrowsSteerTheHead) {
  key_down(ui::Key::right);
  wait(0.5);
  EXPECT_GT(head().x, 60);
}

TEST_F(TetherPlay, AClickOnTheStartAfterATouchIsAlreadyTheNextTry) {
  click(on_screen({30, 200}));
  move(on_screen({500, 200}));
  EXPECT_EQ(state().status, Status::lost);
  wait(0.5);
  click(on_screen({30, 200}));
  move(on_screen({50, 200}));
  EXPECT_EQ(head(), (Vec2{50, 200}));
}

TEST_F(TetherPlay, AWinIsRememberedAndLeadsToTheNextLevel) {
  open("tether");
  const Attempt attempt = solve(run<TetherRun>().sim());
  click(on_screen({30, 200}));
  for (const Vec2 place : attempt.route) move(on_screen(place));
  ASSERT_EQ(state().status, Status::won);
  wait(0.5);
  click("next");
  EXPECT_EQ(run<TetherRun>().setup().name, campaign()[1].level.name);

  relaunch();
  frame();
  EXPECT_EQ(medals_won(app->scores()), 3);
  click("tether.play");
  EXPECT_EQ(run<TetherRun>().setup().name, campaign()[1].level.name);
}

TEST_F(TetherPlay, TheLevelMapStartsAnyLevelAlsoForPractice) {
  relaunch();
  frame();
  click("tether.door.tether.levels");
  click("practice");
  click("5-6");
  EXPECT_EQ(run<TetherRun>().setup().name, campaign().back().level.name);
  EXPECT_TRUE(run<TetherRun>().setup().practice);
}

}  // namespace
}  // namespace quarters::tether
