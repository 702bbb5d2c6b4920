#include "games/outpost/view/desk.hpp"
#include "games/outpost/view/ghost.hpp"
#include "games/outpost/view/wording.hpp"

namespace quarters::outpost {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using OutpostOrders = OutpostDesk;
constexpr ui::Button right_button = ui::Button::right;

TEST_F(OutpostOrders, ABoxTakesUnitsAndLeavesBuildings) {
  drag(point({30, 26}), point({43, 35}));
  EXPECT_THAT(selected(), ElementsAre(worker_a, worker_b, soldier));
  press_button("only.worker");
  EXPECT_THAT(selected(), ElementsAre(worker_a, worker_b));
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
  open(300, quarters::Role::player, R"(, {"kind": "worker", "player": 0, "x": 32, "y": 30.4})");
  ASSERT_EQ(thing_at(run->sim(), {32, 29.7}, 0)->id, far_depot + 1);
  click(point_on(worker_a));
  click(point({32, 29.7}), right_button);
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::gather));
}

TEST_F(OutpostOrders, ARightClickOnAnEnemyAttacksIt) {
  click(point_on(soldier));
  click(point_on(enemy_depot), right_button);
  wait(150);
  EXPECT_LT(thing(enemy_depot).hp, 500);
}

TEST_F(OutpostOrders, AnEnemyCanBeLookedAtButNotOrdered) {
  click(point_on(enemy_depot));
  EXPECT_THAT(selected(), ElementsAre(enemy_depot));
  click(point({40, 25}), right_button);
  EXPECT_FALSE(press(ui::Key::x));
  EXPECT_THAT(run->take_refusals(), IsEmpty());
}

TEST_F(OutpostOrders, KeysAttackMoveHoldAndStop) {
  click(point_on(soldier));
  press(ui::Key::a);
  click(view->minimap().point_of({70, 10}));
  ASSERT_TRUE(thing(soldier).is_ordered_to(Verb::attack));
  EXPECT_LT(distance(thing(soldier).order()->place, {70, 10}), 0.1);
  press(ui::Key::h);
  EXPECT_TRUE(thing(soldier).is_ordered_to(Verb::hold));
  press(ui::Key::s);
  EXPECT_THAT(thing(soldier).orders, IsEmpty());
}

TEST_F(OutpostOrders, EscapeIsTakenOnlyToCancelWhatIsPending) {
  click(point_on(worker_a));
  EXPECT_FALSE(press(ui::Key::escape));
  press(ui::Key::d);
  EXPECT_TRUE(press(ui::Key::escape));
  EXPECT_FALSE(press(ui::Key::escape));
  click(point({40.5, 25}));
  EXPECT_THAT(thing(worker_a).orders, IsEmpty());
}

TEST_F(OutpostOrders, TheNearestWorkerBuildsAndAnotherCanResume) {
  select_units();
  press_button("depot");
  click(point({37.4, 25.1}));
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::build));
  EXPECT_THAT(thing(worker_b).orders, IsEmpty());
  wait(60);
  const int site = run->sim().things().back().id;
  EXPECT_EQ(thing(site).position, (Vec2{37.5, 25}));
  EXPECT_EQ(minerals(), 200);

  press(ui::Key::s);
  EXPECT_THAT(doing(texts, run->sim(), thing(site)), testing::HasSubstr("needs a worker"));
  click(point_on(worker_b));
  click(point_on(site), right_button);
  wait(700);
  EXPECT_TRUE(thing(site).done);
}

TEST_F(OutpostOrders, ARefusedSiteIsExplainedAndTheGhostStays) {
  const Kind& depot = kind_named("depot");
  EXPECT_EQ(objection(run->sim(), texts, depot, {31.5, 35}), "Cannot build on water");
  EXPECT_EQ(objection(run->sim(), texts, depot, {32, 29}), "Minerals are in the way");
  EXPECT_EQ(objection(run->sim(), texts, depot, {40, 30}), "A building is in the way");
  EXPECT_EQ(objection(run->sim(), texts, depot, {0, 20}), "Off the edge of the map");
  EXPECT_EQ(objection(run->sim(), texts, depot, {40, 25}), "");

  click(point_on(worker_a));
  press(ui::Key::d);
  click(point({31.5, 35}));
  EXPECT_THAT(thing(worker_a).orders, IsEmpty());
  click(point({40.5, 25}));
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::build));
}

TEST_F(OutpostOrders, WhatCannotBeAffordedSaysSo) {
  click(point_on(worker_a));
  press(ui::Key::q);
  EXPECT_TRUE(view->notices().shows("Too few minerals"));
  EXPECT_FALSE(press(ui::Key::escape));
}

TEST_F(OutpostOrders, ABuildingTrainsCancelsAndRallies) {
  click(point_on(base));
  press(ui::Key::w);
  press_button("worker");
  EXPECT_EQ(thing(base).queue.size(), 2U);
  press_button("cancel");
  EXPECT_EQ(minerals(), 250);
  click(point_on(patch), right_button);
  wait(310);
  EXPECT_TRUE(run->sim().things().back().is_ordered_to(Verb::gather));
}

TEST_F(OutpostOrders, ThePanelKeepsClicksFromTheWorld) {
  click(point_on(soldier));
  const Vec2 on_accounts = view->panel().area().top_left() + Vec2{90, 14};
  click(on_accounts, right_button);
  click(on_accounts);
  EXPECT_THAT(thing(soldier).orders, IsEmpty());
  EXPECT_THAT(selected(), ElementsAre(soldier));
}

TEST_F(OutpostOrders, ATapSelectsOrOrdersAndAHeldFingerDragsABox) {
  touch = true;
  click(point_on(worker_a));
  click(point_on(patch));
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::gather));
  press_button("deselect");
  EXPECT_THAT(selected(), IsEmpty());

  send(What::pointer_down, point({34.5, 27}));
  view->animate(0.5);
  send(What::pointer_move, point({37.5, 34}));
  send(What::pointer_up, point({37.5, 34}));
  EXPECT_THAT(selected(), ElementsAre(worker_a, worker_b, soldier));
}

TEST_F(OutpostOrders, AnAudienceGivesNoOrders) {
  open(300, quarters::Role::audience);
  select_units();
  click(point_on(patch), right_button);
  EXPECT_THAT(selected(), testing::SizeIs(3));
  EXPECT_THAT(thing(worker_a).orders, IsEmpty());
}

TEST_F(OutpostOrders, HintsFollowWhatThePlayerHasDone) {
  EXPECT_EQ(view->hints().current(), "outpost.hint.select");
  select_units();
  EXPECT_EQ(view->hints().current(), "outpost.hint.mine");
  click(point_on(patch), right_button);
  wait(1);
  EXPECT_NE(view->hints().current(), "outpost.hint.mine");
}

TEST_F(OutpostOrders, EveryKindHasANameAndAWayToBeMade) {
  open(300, quarters::Role::player, R"(, {"kind": "barracks", "player": 0, "x": 44, "y": 25.5})");
  std::set<KindId> offered;
  for (const int maker : {worker_a, base, far_depot + 1}) {
    click(point_on(maker));
    std::set<char> letters;
    for (const Option& option : command_card(run->sim(), view->selection())) {
      EXPECT_TRUE(letters.insert(option.letter).second) << option.letter;
      if (option.makes()) offered.insert(option.kind);
    }
  }
  for (const Kind& kind : table().kinds) {
    EXPECT_TRUE(texts.has("outpost.kind." + kind.name)) << kind.name;
    EXPECT_EQ(offered.contains(kind.id), !kind.is_resource()) << kind.name;
  }
}

TEST_F(OutpostOrders, AKeyShowsAndHidesTheRoutesOfTheSelected) {
  select_units();
  click(point({46, 30}), ui::Button::right);
  wait(2);
  const std::size_t plain = canvas.list().vertices.size();
  EXPECT_TRUE(press(ui::Key::v));
  EXPECT_GT(canvas.list().vertices.size(), plain);
  press(ui::Key::v);
  EXPECT_EQ(canvas.list().vertices.size(), plain);
}

}  // namespace
}  // namespace quarters::outpost
