#include <gtest/gtest.h>

#include "support/desk_user.hpp"

namespace quarters {
namespace {

class Rest : public testing::Test, public test::DeskUser {};

TEST_F(Rest, TheMenuStandsStillAfterHalfAMinuteAndWakesAtInput) {
  frame();
  EXPECT_TRUE(frame(29));
  frame(2);
  EXPECT_TRUE(app->rests());
  EXPECT_FALSE(frame(1));
  move({5, 5});
  EXPECT_TRUE(frame(0.1));
}

TEST_F(Rest, AGameRestsOnlyWhileItWaitsOrIsPaused) {
  open("flap");
  frame(31);
  EXPECT_TRUE(app->rests());
  press(ui::Key::space);
  press(ui::Key::escape);
  frame(4);
  EXPECT_TRUE(app->idle());
  EXPECT_FALSE(app->rests()) << "its music has yet to fade";
  frame(2);
  EXPECT_TRUE(app->rests());

  open("blocks");
  wait(4, 10);
  frame(60);
  EXPECT_FALSE(app->idle());
}

}  // namespace
}  // namespace quarters
