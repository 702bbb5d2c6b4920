#include "cabinet/scorekeeper.hpp"
#include "games/outpost/hud/charts.hpp"
#include "games/outpost/view/desk.hpp"
#include "support/outpost_rules.hpp"

namespace quarters::outpost {
namespace {

using OutpostShortcuts = OutpostDesk;

TEST_F(OutpostShortcuts, DigitsKeepGroupsAndASecondPressLooksAtOne) {
  click(point_on(soldier));
  press(Key::digit0, true);
  click(point_on(base));
  press(Key::digit4, true);
  click(point_on(worker_a));
  shift = true;
  press(Key::digit0);
  shift = false;

  click(minimap().point_of({70, 10}));
  press(Key::digit4);
  EXPECT_THAT(selected(), ElementsAre(base));
  press(Key::digit7);
  EXPECT_THAT(selected(), ElementsAre(base));
  press(Key::digit0);
  EXPECT_THAT(selected(), ElementsAre(worker_a, soldier));
  view->animate(1);
  press(Key::digit0);
  EXPECT_FALSE(sees(soldier));
  press(Key::digit0);
  EXPECT_TRUE(sees(soldier));
}

TEST_F(OutpostShortcuts, AGroupForgetsItsDead) {
  open({.things = one("rifleman", {44, 25}, 0, R"(, "hp": 1)") + one("turret", {48, 24}, 1)});
  press(Key::f2);
  press(Key::digit1, true);
  wait(40);
  press(Key::digit1);
  EXPECT_THAT(selected(), ElementsAre(soldier));
}

TEST_F(OutpostShortcuts, IdleWorkersComeInTurnOrAllAtOnce) {
  open({.things = one("worker", {70, 10})});
  click(point_on(worker_b));
  click(point_on(patch), right_button);
  press(Key::f1);
  EXPECT_THAT(selected(), ElementsAre(worker_a));
  press_button("idle");
  EXPECT_THAT(selected(), ElementsAre(extra));
  EXPECT_TRUE(sees(extra));
  press(Key::period, true);
  EXPECT_THAT(selected(), ElementsAre(worker_a, extra));
}

TEST_F(OutpostShortcuts, AKeyGoesRoundTheBasesAndOthersToMarkedPlaces) {
  open({.things = one("headquarters", {64, 10.5})});
  press(Key::backspace);
  EXPECT_TRUE(sees(extra));
  shift = true;
  press(Key::f3);
  shift = false;
  press(Key::backspace);
  EXPECT_TRUE(sees(base));
  EXPECT_FALSE(sees(extra));
  press(Key::f3);
  EXPECT_TRUE(sees(extra));
}

TEST_F(OutpostShortcuts, KeysAndButtonsChangeTheSpeedWithinItsLimits) {
  for (int i = 0; i < 9; ++i) press(Key::left_bracket);
  EXPECT_EQ(view->speed(), 0.5);
  press(Key::right_bracket);
  EXPECT_EQ(view->speed(), 0.75);
  wait(1);
  EXPECT_EQ(run->note(slowed_note), 75);
  press_button("speed");
  press_button("speed.4");
  EXPECT_EQ(view->speed(), 2);
}

TEST_F(OutpostShortcuts, TheArmyGraphStartsAtWhatEachSideBeganWith) {
  open({.things = one("tank", {75, 55}, 1)});
  wait(500);
  for (const auto& [player, kind] : {std::pair(0, "rifleman"), std::pair(1, "tank")}) {
    EXPECT_THAT(
        army_curve(run->setup(), run->sim(), player),
        testing::AllOf(testing::SizeIs(testing::Gt(1)), testing::Each(kind_named(kind).cost().total())));
  }
}

TEST_F(OutpostShortcuts, GivingUpIsNamedAsksFirstAndBringsTheGraphs) {
  wait(500);
  press_button("speed");
  EXPECT_EQ(view->hud().find("give_up")->text, "Surrender");
  press_button("give_up");
  click(view->hud().find("really_give_up")->area.centre(), ui::Button::left, 2);
  press_button("play_on");
  EXPECT_FALSE(run->over());
  for (const char* id : {"speed", "give_up", "really_give_up"}) press_button(id);
  EXPECT_EQ(run->result().status, Status::lost);

  const Epilogue epilogue = view->epilogue();
  EXPECT_EQ(epilogue.title, "Your outpost has fallen");
  ASSERT_TRUE(epilogue.charts);
  canvas.begin(460, 300, 1);
  ui::Surface(jukebox).show(epilogue.charts(), {0, 0, 460, 300}, canvas);
  EXPECT_GT(canvas.list().vertices.size(), 500U);
}

TEST_F(OutpostShortcuts, EscapeOrAPressOnTheWorldPutsAwayTheSpeedsAndTheQuestion) {
  press_button("speed");
  EXPECT_TRUE(press(Key::escape));
  for (const char* id : {"speed", "give_up"}) press_button(id);
  EXPECT_TRUE(press(Key::escape));
  EXPECT_FALSE(press(Key::escape));

  press_button("speed");
  select_units();
  ASSERT_THAT(selected(), testing::Not(IsEmpty()));
  touch = true;
  for (const char* id : {"speed", "give_up"}) press_button(id);
  click(point({42, 25}));
  wait(2);
  EXPECT_NE(view->hud().find("speed"), nullptr);
  EXPECT_THAT(thing(selected().front()).orders, IsEmpty());
  click(point({42, 25}));
  wait(2);
  EXPECT_THAT(thing(selected().front()).orders, testing::Not(IsEmpty()));
}

TEST_F(OutpostShortcuts, AnAudienceSeesAllOrAsOnePlayerAndGivesNoOrders) {
  open({.things = one("rifleman", {70, 10}, 1) + one("rifleman", {71, 10}, 1),
        .keys = "",
        .role = quarters::Role::audience});
  select_units();
  click(point_on(patch), right_button);
  EXPECT_THAT(selected(), testing::SizeIs(3));
  EXPECT_THAT(thing(worker_a).orders, IsEmpty());

  click(minimap().point_of(thing(extra).position));
  drag(point({67, 7}), point({73, 13}));
  EXPECT_THAT(selected(), ElementsAre(extra, extra + 1));
  press_button("eyes");
  EXPECT_THAT(selected(), IsEmpty());
  press(Key::tab);
  EXPECT_THAT(selected(), ElementsAre(extra, extra + 1));
}

TEST_F(OutpostShortcuts, AJumpInAReplayKeepsTheCameraAndDropsTheAlerts) {
  open({.things = one("rifleman", {9, 5}, 1)});
  wait(30);
  const Vec2 centre = camera().centre();
  ASSERT_TRUE(view->parts().notices.has_new_attack());
  view->jumped();
  EXPECT_FALSE(view->parts().notices.has_new_attack());
  EXPECT_EQ(camera().centre(), centre);
}

}  // namespace
}  // namespace quarters::outpost
