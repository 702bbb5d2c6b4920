#include "games/outpost/view/desk.hpp"

namespace quarters::outpost {
namespace {

class OutpostTouch : public OutpostDesk {
 protected:
  static constexpr Vec2 upright{390, 844};

  OutpostTouch() {
    touch = true;
    open({.screen = upright});
  }
};

TEST_F(OutpostTouch, ATapSelectsOrOrdersAndAHeldFingerDragsABox) {
  click(point_on(worker_a));
  click(point({32.7, 29.3}));
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::gather));
  press_button("deselect");
  EXPECT_THAT(selected(), IsEmpty());
  hold(point({34.5, 27}), point({37.5, 34}));
  EXPECT_THAT(selected(), ElementsAre(worker_a, worker_b, soldier));
}

TEST_F(OutpostTouch, ABuildingIsPlacedDraggedAndOnlyThenConfirmed) {
  click(point_on(worker_a));
  press_button("build");
  press_button("depot");
  click(point({40.5, 25}));
  const Vec2 centre = camera().centre();
  drag(point({41, 25.5}), point({43, 26.5}));
  EXPECT_EQ(camera().centre(), centre);
  EXPECT_THAT(thing(worker_a).orders, IsEmpty());
  press_button("confirm");
  ASSERT_TRUE(thing(worker_a).is_ordered_to(Verb::build));
  EXPECT_EQ(thing(worker_a).order()->place, (Vec2{42.5, 26}));
}

TEST_F(OutpostTouch, TheLatchStandsInForShift) {
  click(point_on(worker_a));
  press_button("queue");
  click(point_on(soldier));
  EXPECT_THAT(selected(), ElementsAre(worker_a, soldier));
  click(point({38, 25}));
  click(point({43, 25}));
  EXPECT_EQ(thing(soldier).orders.size(), 2U);
}

TEST_F(OutpostTouch, ButtonsMakeRecallAndReplaceAGroup) {
  click(point_on(soldier));
  press_button("group.new");
  click(point_on(base));
  press_button("group.1");
  EXPECT_THAT(selected(), ElementsAre(soldier));
  click(point_on(worker_b));
  const Vec2 key = view->hud().find("group.1")->area.centre();
  hold(key, key);
  EXPECT_THAT(ids_of(view->parts().shortcuts.group(1)), ElementsAre(worker_b));
}

TEST_F(OutpostTouch, HoldingAKeyOfTheCardOnlyExplainsIt) {
  click(point_on(base));
  const Vec2 key = view->hud().find("worker")->area.centre();
  hold(key, key);
  EXPECT_THAT(thing(base).works->queue, IsEmpty());
  click(key);
  EXPECT_EQ(thing(base).works->queue.size(), 1U);
}

TEST_F(OutpostTouch, ASecondFingerTurnsATouchIntoScrollingAndOrdersNothing) {
  click(point_on(soldier));
  const Vec2 at = point({42, 25});
  send(What::pointer_down, at);
  send(What::pointer_leave, at);
  drag(at, at + Vec2{-50, 40}, ui::Button::middle);
  EXPECT_LT(distance(point({42, 25}), at + Vec2{-50, 40}), 0.01);
  EXPECT_THAT(thing(soldier).orders, IsEmpty());
  EXPECT_THAT(selected(), ElementsAre(soldier));
}

TEST_F(OutpostTouch, TheHomeButtonGoesToAnAttack) {
  open({.things = one("rifleman", {9, 5}, 1), .screen = upright});
  wait(30);
  press_button("home");
  EXPECT_TRUE(sees(far_depot));
  EXPECT_FALSE(panel().contains(point_on(far_depot)));
  press_button("home");
  EXPECT_TRUE(sees(base));
}

TEST_F(OutpostTouch, OnAnyScreenThePanelIsSmallAndEveryKeyIsLargeAndInSight) {
  for (const Vec2 size : {upright, Vec2{844, 390}, Vec2{720, 390}, Vec2{1280, 720}}) {
    open({.things = one("tank", {35, 28}) + one("medic", {35, 32}), .screen = size});
    const Rect screen = Rect::between({}, size);
    const auto expect_fit = [&](std::initializer_list<const char*> ids) {
      EXPECT_EQ(panel().intersection(screen), panel());
      EXPECT_LT(distance({panel().right(), panel().y}, {screen.right(), 0}), 15);
      EXPECT_LT(panel().width * panel().height, 0.33 * size.x * size.y);
      for (const char* id : ids) {
        ASSERT_NE(view->hud().find(id), nullptr) << id;
        const Rect key = view->hud().find(id)->area.intersection(screen);
        EXPECT_GE(std::min(key.width, key.height), 43.99) << id << " at " << size.x;
      }
    };
    hold(point({34.5, 27}), point({37.5, 34}));
    expect_fit({"move", "attack", "deploy", "gather", "only.2", "speed", "idle", "deselect", "group.new",
                "no_hints"});
    click(point_on(base));
    for (int i = 0; i < 5; ++i) press_button("worker");
    expect_fit({"portrait", "queue.0", "queue.4", "rally", "cancel"});
  }
}

TEST_F(OutpostTouch, EveryButtonOfThePanelHasAName) {
  const std::function<void(const ui::Widget&)> expect_names = [&](const ui::Widget& widget) {
    EXPECT_TRUE(!widget.action || !(widget.spoken + widget.text).empty()) << widget.id;
    for (const ui::Widget& child : widget.children) expect_names(child);
  };
  const auto expect_all_named = [&](const char* with) {
    EXPECT_NE(view->hud().find(with), nullptr) << with;
    for (const ui::Surface* surface : view->widgets()) expect_names(surface->root());
  };
  hold(point({34.5, 27}), point({37.5, 34}));
  expect_all_named("only.2");
  for (const char* id : {"build", "depot"}) press_button(id);
  click(point({40.5, 25}));
  expect_all_named("confirm");
  press_button("never_mind");
  click(point_on(base));
  press_button("worker");
  expect_all_named("queue.0");
  EXPECT_EQ(view->hud().find("queue.0")->spoken, "Cancel: Worker");
  open({.role = quarters::Role::audience});
  expect_all_named("eyes");
}

TEST_F(OutpostTouch, TapsAloneMineBuildTrainAndWinOnAPhoneHeldSideways) {
  open({.player = R"("minerals": 100)", .screen = {844, 390}});
  const auto wait_until = [&](const std::function<bool()>& holds) {
    for (int i = 0; i < 60 && !holds(); ++i) wait(60);
    ASSERT_TRUE(holds());
  };
  press_button("no_hints");
  for (int i = 0; i < 2; ++i) click(point_on(worker_a));
  click(point_on(patch));
  wait_until([&] { return minerals() >= kind_named("barracks").minerals; });
  press_button("build");
  press_button("barracks");
  for (int i = 0; i < 2; ++i) click(point({40, 25.5}));
  wait_until([&] {
    return run->sim().find(extra) && thing(extra).done && minerals() >= 2 * kind_named("rifleman").minerals;
  });
  click(point_on(extra));
  for (int i = 0; i < 2; ++i) press_button("rifleman");
  wait_until([&] { return view->parts().shortcuts.army().size() == 3; });
  press_button("army");
  press_button("attack");
  click(minimap().point_of(thing(enemy_depot).position));
  wait_until([&] { return run->result().status == Status::won; });
}

}  // namespace
}  // namespace quarters::outpost
