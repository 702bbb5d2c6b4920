#include "ui/gestures.hpp"

#include <gmock/gmock.h>

namespace quarters::ui {
namespace {

class Fingertips : public testing::Test {
 protected:
  using Kind = Input::Kind;

  std::vector<Kind> kinds_after(Kind kind, int finger, Vec2 at, bool are_apart = false) {
    last = gestures.read({.kind = kind, .at = at, .finger = finger}, now, 1, are_apart);
    std::vector<Kind> kinds;
    for (const Input& input : last) kinds.push_back(input.kind);
    return kinds;
  }

  Gestures gestures;
  std::vector<Input> last;
  double now = 10;
};

TEST_F(Fingertips, TwoPinchAndTheOneThatStaysPressesNothing) {
  using testing::ElementsAre;
  EXPECT_THAT(kinds_after(Kind::finger_down, 1, {0, 0}), ElementsAre(Kind::pointer_down));
  EXPECT_THAT(kinds_after(Kind::finger_down, 2, {100, 0}),
              ElementsAre(Kind::pointer_leave, Kind::pointer_down));
  EXPECT_THAT(kinds_after(Kind::finger_move, 2, {200, 0}), ElementsAre(Kind::pointer_move, Kind::wheel));
  EXPECT_EQ(last[0].at, (Vec2{100, 0}));
  EXPECT_LT(last[1].wheel, 0);
  EXPECT_THAT(kinds_after(Kind::finger_up, 2, {200, 0}), ElementsAre(Kind::pointer_up));
  EXPECT_EQ(last[0].button, Button::middle);
  EXPECT_THAT(kinds_after(Kind::finger_up, 1, {0, 0}), ElementsAre());
}

TEST_F(Fingertips, ThatAreTakenApartAreEachAPointer) {
  kinds_after(Kind::finger_down, 1, {0, 0}, true);
  EXPECT_THAT(kinds_after(Kind::finger_down, 2, {100, 0}), testing::ElementsAre(Kind::pointer_down));
  EXPECT_EQ(std::pair(last[0].finger, last[0].button), std::pair(2, Button::left));
}

TEST_F(Fingertips, TapTwiceOnlySoonAndInOnePlace) {
  const auto clicks_of = [&](double later, Vec2 at) {
    now += later;
    kinds_after(Kind::finger_down, 1, at);
    const int clicks = last[0].clicks;
    kinds_after(Kind::finger_up, 1, at);
    return clicks;
  };
  EXPECT_EQ(clicks_of(0, {0, 0}), 1);
  EXPECT_EQ(clicks_of(0.2, {3, 0}), 2);
  EXPECT_EQ(clicks_of(1, {3, 0}), 1);
  EXPECT_EQ(clicks_of(0.2, {90, 0}), 1);
}

}  // namespace
}  // namespace quarters::ui
