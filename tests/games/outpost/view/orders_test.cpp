#include "games/outpost/control/picking.hpp"
#include "games/outpost/hud/routes.hpp"
#include "games/outpost/view/desk.hpp"

namespace quarters::outpost {
namespace {

using OutpostOrders = OutpostDesk;

TEST_F(OutpostOrders, ABoxTakesUnitsAndLeavesBuildings) {
  drag(point({30, 26}), point({43, 35}));
  EXPECT_THAT(selected(), ElementsAre(worker_a, worker_b, soldier));
  shift = true;
  press_button(format("only.{}", soldier));
  EXPECT_THAT(selected(), ElementsAre(worker_a, worker_b));
  shift = false;
  press_button(format("only.{}", worker_b));
  EXPECT_THAT(selected(), ElementsAre(worker_b));
}

TEST_F(OutpostOrders, ClicksSelectAddRemoveAndClear) {
  click(point_on(worker_a));
  EXPECT_THAT(selected(), ElementsAre(worker_a));
  shift = true;
  click(point_on(soldier));
  EXPECT_THAT(selected(), ElementsAre(worker_a, soldier));
  click(point_on(worker_a));
  EXPECT_THAT(selected(), ElementsAre(soldier));
  shift = false;
  click(point({40, 25}));
  EXPECT_THAT(selected(), IsEmpty());
}

TEST_F(OutpostOrders, ADoubleClickTakesAllOfAKind) {
  click(point_on(worker_b));
  click(point_on(worker_b), ui::Button::left, 2);
  EXPECT_THAT(selected(), ElementsAre(worker_a, worker_b));
}

TEST_F(OutpostOrders, ARightClickMovesAndSoundsAtOnce) {
  click(point_on(soldier));
  const int sounds_before = outside.sounds_played;
  send(What::pointer_down, point({33, 25}), right_button);
  EXPECT_EQ(outside.sounds_played, sounds_before + 1);
  wait(120);
  EXPECT_LT(distance(thing(soldier).position, {33, 25}), 0.3);
}

TEST_F(OutpostOrders, InAMixedGroupWorkersMineAndTheRestGoAlong) {
  select_units();
  click(point_on(patch), right_button);
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::gather));
  EXPECT_TRUE(thing(soldier).is_ordered_to(Verb::move));
  wait(300);
  EXPECT_GT(minerals(), 300);
}

TEST_F(OutpostOrders, AFriendInFrontOfTheMineralsDoesNotCatchTheOrder) {
  open({.things = one("worker", {32, 30.4})});
  ASSERT_EQ(thing_at(view->parts().viewpoint, {32, 29.7})->id, extra);
  click(point_on(worker_a));
  click(point({32, 29.7}), right_button);
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::gather));
}

TEST_F(OutpostOrders, ARightClickOnAnEnemyAttacksIt) {
  click(point_on(soldier));
  click(point_on(enemy_depot), right_button);
  wait(150);
  EXPECT_LT(thing(enemy_depot).hp, kind_named("depot").hp);
}

TEST_F(OutpostOrders, AnEnemyCanBeLookedAtButNotOrdered) {
  click(point_on(enemy_depot));
  EXPECT_THAT(selected(), ElementsAre(enemy_depot));
  click(point({40, 25}), right_button);
  EXPECT_FALSE(press(Key::x));
  EXPECT_THAT(run->take_refusals(), IsEmpty());
}

TEST_F(OutpostOrders, KeysAttackMoveHoldAndStop) {
  click(point_on(soldier));
  press(Key::a);
  click(minimap().point_of({70, 10}));
  ASSERT_TRUE(thing(soldier).is_ordered_to(Verb::attack));
  EXPECT_LT(distance(thing(soldier).order()->place, {70, 10}), 0.1);
  press(Key::h);
  EXPECT_TRUE(thing(soldier).is_ordered_to(Verb::hold));
  press(Key::s);
  EXPECT_THAT(thing(soldier).orders, IsEmpty());
}

TEST_F(OutpostOrders, EscapeIsTakenOnlyToCancelWhatIsPending) {
  click(point_on(worker_a));
  EXPECT_FALSE(press(Key::escape));
  press(Key::b);
  press(Key::d);
  EXPECT_TRUE(press(Key::escape));
  EXPECT_FALSE(press(Key::escape));
  click(point({40.5, 25}));
  EXPECT_THAT(thing(worker_a).orders, IsEmpty());
}

TEST_F(OutpostOrders, APageOfBuildingsThatWentWithItsWorkerSwallowsNoOrder) {
  open({.things = one("worker", {44, 25}, 0, R"(, "hp": 1)") + one("turret", {48, 24}, 1)});
  view->parts().selection.take({&thing(soldier), &thing(extra)}, false);
  press(Key::b);
  wait(40);
  ASSERT_THAT(selected(), ElementsAre(soldier));
  click(point({33, 25}), right_button);
  EXPECT_TRUE(thing(soldier).is_ordered_to(Verb::move));
}

TEST_F(OutpostOrders, ThePanelKeepsClicksFromTheWorld) {
  click(point_on(soldier));
  const Vec2 on_accounts = panel().top_left() + Vec2{90, 14};
  click(on_accounts, right_button);
  click(on_accounts);
  EXPECT_THAT(thing(soldier).orders, IsEmpty());
  EXPECT_THAT(selected(), ElementsAre(soldier));
}

TEST_F(OutpostOrders, HintsFollowWhatThePlayerHasDone) {
  EXPECT_EQ(view->hud().hints().current(), "outpost.hint.select");
  select_units();
  EXPECT_EQ(view->hud().hints().current(), "outpost.hint.mine");
  click(point_on(patch), right_button);
  wait(1);
  EXPECT_NE(view->hud().hints().current(), "outpost.hint.mine");
}

TEST_F(OutpostOrders, AKeyShowsAndHidesTheRoutesOfTheSelected) {
  select_units();
  click(point({46, 30}), ui::Button::right);
  wait(2);
  const std::size_t plain = canvas.list().vertices.size();
  EXPECT_TRUE(press(Key::v));
  EXPECT_GT(canvas.list().vertices.size(), plain);
  press(Key::v);
  EXPECT_EQ(canvas.list().vertices.size(), plain);
}

TEST_F(OutpostOrders, ShiftQueuesOrdersAndTheirRouteIsShown) {
  click(point_on(soldier));
  click(point({33, 25}), right_button);
  shift = true;
  press(Key::a);
  click(point({38, 24}));
  click(point({42, 25}));
  press(Key::q);
  click(point({44, 27}));
  const std::vector<Leg> legs = legs_of(view->parts().viewpoint, view->parts().selection, 1);
  ASSERT_EQ(legs.size(), 4U);
  EXPECT_EQ(legs[1].from, (Vec2{33, 25}));
  EXPECT_EQ(legs[2].verb, Verb::attack);
  EXPECT_EQ(legs[3].verb, Verb::patrol);
  EXPECT_EQ(legs[3].to, (Vec2{44, 27}));

  shift = false;
  send(What::pointer_move, point({44, 26}));
  EXPECT_FALSE(view->parts().commander.pending());
}

TEST_F(OutpostOrders, AnOrderQueuedBehindMiningWaitsForOneLoad) {
  click(point_on(worker_a));
  click(point_on(patch), right_button);
  wait(30);
  shift = true;
  click(point({38, 25}), right_button);
  wait(220);
  EXPECT_EQ(minerals(), 300 + kind_named("worker").load);
  EXPECT_LT(distance(thing(worker_a).position, {38, 25}), 0.5);
}

TEST_F(OutpostOrders, ARightClickOnTheHeadquartersReturnsALoad) {
  click(point_on(worker_a));
  click(point_on(patch), right_button);
  for (int i = 0; i < 100 && thing(worker_a).carrying == 0; ++i) wait(4);
  press(Key::s);
  click(point_on(base), right_button);
  wait(60);
  EXPECT_EQ(minerals(), 300 + kind_named("worker").load);
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::gather));
}

TEST_F(OutpostOrders, InfantryEnterABunkerAndLeaveItSinglyOrTogether) {
  open({.things = one("bunker", {36.5, 36}) + one("rifleman", {35, 33})});
  press(Key::f2);
  click(point_on(extra), right_button);
  wait(60);
  EXPECT_THAT(selected(), IsEmpty());
  click(point_on(extra));
  press_button(format("passenger.{}", soldier));
  EXPECT_THAT(thing(extra).hold->passengers, ElementsAre(extra + 1));
  press(Key::u);
  EXPECT_THAT(thing(extra).hold->passengers, IsEmpty());
}

TEST_F(OutpostOrders, ATankDeploysOnceThatIsResearchedAndSaysWhyItWillNotMove) {
  open({.things = one("tank", {38, 25}) + one("factory", {44, 25.5}),
        .player = R"("minerals": 500, "gas": 500)"});
  click(point_on(extra));
  press(Key::d);
  EXPECT_TRUE(is_told("Needs research: Deployment (Factory)"));
  click(point_on(extra + 1));
  press(Key::d);
  wait(upgrade_named("deploy").levels[0].ticks);
  EXPECT_TRUE(is_told("Deployment researched"));
  click(point_on(extra));
  press(Key::d);
  wait(70);
  click(point({35, 25}), right_button);
  EXPECT_TRUE(is_told("It cannot move while it is dug in"));
  press(Key::u);
  wait(70);
  EXPECT_FALSE(thing(extra).is_anchored());
}

TEST_F(OutpostOrders, ARightClickRepairsAMachineAndHealsASoldier) {
  open({.things = one("buggy", {38, 25}, 0, R"(, "hp": 20)") + one("medic", {34, 25}) +
                  one("flamer", {43, 25}, 0, R"(, "hp": 10)")});
  click(point_on(worker_a));
  click(point_on(extra), right_button);
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::repair));
  click(point_on(extra + 1));
  click(point_on(extra + 2), right_button);
  EXPECT_TRUE(thing(extra + 1).is_ordered_to(Verb::heal));
}

TEST_F(OutpostOrders, AnOrderThatMissesItsTargetStaysPending) {
  click(point_on(worker_a));
  press(Key::g);
  click(point({40, 25}));
  EXPECT_TRUE(is_told("Choose minerals, or your building on a geyser."));
  click(point_on(patch));
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::gather));
}

TEST_F(OutpostOrders, TheFogGivesNothingAway) {
  open({.things = one("rifleman", {70, 10}, 1), .keys = ""});
  EXPECT_EQ(thing_at(view->parts().viewpoint, thing(extra).position), nullptr);
  EXPECT_EQ(objection("depot", thing(extra).position), "Explore this ground first");
  click(minimap().point_of(thing(extra).position));
  drag(point({67, 7}), point({73, 13}));
  EXPECT_THAT(selected(), IsEmpty());
}

}  // namespace
}  // namespace quarters::outpost
