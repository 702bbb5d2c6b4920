#include "games/outpost/view/desk.hpp"

namespace quarters::outpost {
namespace {

class OutpostQueueing : public OutpostDesk {
 protected:
  OutpostQueueing() { click(point_on(soldier)); }

  void hold_key(What what) { view->input({.kind = what, .key = Key::z}); }
  std::size_t orders_after_two_more() {
    click(point({38, 25}), right_button);
    click(point({43, 25}), right_button);
    return thing(soldier).orders.size();
  }
};

TEST_F(OutpostQueueing, OrdersQueueWithoutShiftWhileTheKeyIsHeld) {
  hold_key(What::key_down);
  EXPECT_EQ(orders_after_two_more(), 2U);
  press(Key::h);
  EXPECT_EQ(thing(soldier).orders.size(), 3U);
  hold_key(What::key_up);
  EXPECT_EQ(orders_after_two_more(), 1U);
}

TEST_F(OutpostQueueing, APauseLetsGoOfTheKey) {
  hold_key(What::key_down);
  view->release();
  EXPECT_EQ(orders_after_two_more(), 1U);
}

TEST_F(OutpostQueueing, TheButtonServesAMouseUntilEscapeOrAClickOnTheGround) {
  press_button("queue");
  EXPECT_EQ(orders_after_two_more(), 2U);
  EXPECT_TRUE(press(Key::escape));
  EXPECT_EQ(orders_after_two_more(), 1U);
  EXPECT_FALSE(press(Key::escape));

  press_button("queue");
  click(point({43, 25}));
  click(point_on(soldier));
  EXPECT_EQ(orders_after_two_more(), 1U);
}

}  // namespace
}  // namespace quarters::outpost
