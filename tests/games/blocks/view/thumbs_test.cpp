#include <gmock/gmock.h>

#include "games/blocks/view/view.hpp"
#include "support/desk_user.hpp"

namespace quarters::blocks {
namespace {

// On an upright phone.
class BlocksThumbs : public testing::Test, public quarters::test::DeskUser {
 protected:
  static constexpr Vec2 well{150, 400};
  static constexpr Vec2 left{70, 730}, lower{195, 730}, right{320, 730};
  static constexpr Vec2 hold{45, 795}, ccw{120, 795}, cw{270, 795}, drop{345, 795};

  BlocksThumbs() {
    app->resize(390, 844, 1);
    open(R"({"game": "blocks", "queue": "TIO"})");
  }

  void down(int thumb, Vec2 at) { finger(Kind::finger_down, thumb, at); }
  void up(int thumb, Vec2 at) { finger(Kind::finger_up, thumb, at); }
  void tap_with(int thumb, Vec2 at) {
    down(thumb, at);
    up(thumb, at);
  }
  const Player& state() const { return run<BlocksRun>().sim().player(); }
  Piece piece() const { return state().piece.value(); }
};

TEST_F(BlocksThumbs, EachButtonDoesWhatItSaysWhileTheOtherThumbRests) {
  down(7, well);
  tap_with(8, ccw);
  EXPECT_EQ(piece().turns, 3);
  tap_with(9, hold);
  EXPECT_EQ(state().hold, kind_of('T'));
  tap_with(10, drop);
  EXPECT_EQ(state().well.row_text(19), "...IIII...");
  tap_with(11, hold);
  up(7, well);
  EXPECT_EQ(std::pair(piece().kind, piece().turns), std::pair(kind_of('T'), 0));
}

TEST_F(BlocksThumbs, AScreenReaderFindsEachButtonWhileItIsShown) {
  const std::string name = app->texts()("blocks.ccw");
  EXPECT_THAT(spoken(), testing::HasSubstr(name));
  press(ui::Key::left);
  wait(0.1);
  EXPECT_THAT(spoken(), testing::Not(testing::HasSubstr(name)));
}

TEST_F(BlocksThumbs, ADragGoesOnThroughTheOtherThumbsPressesAndTaps) {
  down(1, well);
  finger(Kind::finger_move, 1, well + Vec2{30, 0});
  tap_with(2, cw);
  tap_with(3, {250, 300});
  down(4, {250, 300});
  finger(Kind::finger_cancel, 4, {250, 300});
  finger(Kind::finger_move, 1, well + Vec2{60, 0});
  up(1, well + Vec2{60, 0});
  EXPECT_EQ(std::pair(piece().centre.x, piece().turns), std::pair(6, 2));
}

TEST_F(BlocksThumbs, TapsThatOverlapBothTurnButAThumbThatRestedDoesNot) {
  down(1, well);
  down(2, {250, 300});
  up(1, well);
  up(2, {250, 300});
  EXPECT_EQ(piece().turns, 2);
  down(1, well);
  tap_with(2, {250, 300});
  up(1, well);
  EXPECT_EQ(piece().turns, 3);
}

TEST_F(BlocksThumbs, HeldArrowsRepeatEachUntilItsOwnThumbLifts) {
  down(1, left);
  down(2, lower);
  wait(0.1);
  up(2, lower);
  const int row = piece().centre.y;
  EXPECT_EQ(piece().centre.x, 3);
  EXPECT_GE(row, 3);
  wait(0.3);
  EXPECT_EQ(std::pair(piece().centre.x, piece().centre.y), std::pair(1, row));

  finger(Kind::finger_cancel, 1, left);
  tap_with(2, right);
  wait(0.4);
  EXPECT_EQ(piece().centre.x, 2);
}

TEST_F(BlocksThumbs, APauseLetsGoOfTheButtonsAndListsNoKeys) {
  down(1, right);
  tap_with(2, {30, 30});
  up(1, right);
  EXPECT_THAT(spoken(), testing::HasSubstr("Soft drop"));
  EXPECT_THAT(spoken(), testing::Not(testing::HasSubstr("Theme\n")));
  tap(widget("resume")->area.centre());
  wait(4);
  EXPECT_EQ(piece().centre.x, 5);
}

}  // namespace
}  // namespace quarters::blocks
