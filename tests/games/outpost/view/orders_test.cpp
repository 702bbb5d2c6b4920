#include "games/outpost/control/picking.hpp"
#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/card_keys.hpp"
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
  EXPECT_LT(thing(enemy_depot).hp, 500);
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

TEST_F(OutpostOrders, TheNearestWorkerBuildsAndAnotherCanResume) {
  select_units();
  press_button("build");
  press_button("depot");
  click(point({37.4, 25.1}));
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::build));
  EXPECT_THAT(thing(worker_b).orders, IsEmpty());
  wait(60);
  const int site = run->sim().things().back().id;
  EXPECT_EQ(thing(site).position, (Vec2{37.5, 25}));
  EXPECT_EQ(minerals(), 200);

  press(Key::s);
  EXPECT_THAT(doing(texts, view->parts().viewpoint, thing(site)), testing::HasSubstr("needs a worker"));
  click(point_on(worker_b));
  click(point_on(site), right_button);
  wait(700);
  EXPECT_TRUE(thing(site).done);
}

TEST_F(OutpostOrders, ARefusedSiteIsExplainedAndTheGhostStays) {
  EXPECT_EQ(objection("depot", {31.5, 35}), "Cannot build on water");
  EXPECT_EQ(objection("depot", {32, 29}), "Minerals are in the way");
  EXPECT_EQ(objection("depot", {40, 30}), "A building is in the way");
  EXPECT_EQ(objection("depot", {0, 20}), "Off the edge of the map");
  EXPECT_EQ(objection("depot", {40, 25}), "");

  click(point_on(worker_a));
  press(Key::b);
  press(Key::d);
  click(point({31.5, 35}));
  EXPECT_THAT(thing(worker_a).orders, IsEmpty());
  click(point({40.5, 25}));
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::build));
}

TEST_F(OutpostOrders, WhatCannotBeAffordedSaysSo) {
  click(point_on(worker_a));
  press(Key::b);
  press(Key::h);
  EXPECT_TRUE(is_told("Too few minerals"));
  press(Key::f);
  EXPECT_TRUE(is_told("Needs: Barracks"));
  EXPECT_FALSE(view->parts().commander.pending());
}

TEST_F(OutpostOrders, ABuildingTrainsCancelsAndRallies) {
  click(point_on(base));
  press(Key::w);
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
  EXPECT_EQ(minerals(), 308);
  EXPECT_LT(distance(thing(worker_a).position, {38, 25}), 0.5);
}

TEST_F(OutpostOrders, ARightClickOnTheHeadquartersReturnsALoad) {
  click(point_on(worker_a));
  click(point_on(patch), right_button);
  for (int i = 0; i < 100 && thing(worker_a).carrying == 0; ++i) wait(4);
  press(Key::s);
  click(point_on(base), right_button);
  wait(60);
  EXPECT_EQ(minerals(), 308);
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::gather));
}

TEST_F(OutpostOrders, ShiftPlacesSeveralBuildingsButNeverOnePlanOnAnother) {
  click(point_on(worker_a));
  press(Key::b);
  press(Key::d);
  shift = true;
  click(point({40.5, 25}));
  click(point({41.5, 25}));
  EXPECT_TRUE(is_told("Another building is planned here"));
  click(point({43.5, 25}));
  EXPECT_EQ(thing(worker_a).orders.size(), 2U);
}

TEST_F(OutpostOrders, ARefinerySnapsToItsGeyserAndGivesGas) {
  open({.things = one("geyser", {40, 25}, nobody)});
  EXPECT_EQ(objection("refinery", {45, 25}), "It must stand on a geyser");
  EXPECT_EQ(objection("depot", {40.5, 25}), "A geyser is in the way");
  click(point_on(worker_a));
  click(point_on(extra), right_button);
  EXPECT_TRUE(is_told("Gas needs a refinery of your own"));
  press(Key::b);
  press(Key::r);
  click(point({41.6, 25.7}));
  wait(700);
  click(point_on(worker_b));
  click(point_on(extra), right_button);
  EXPECT_EQ(doing(texts, view->parts().viewpoint, thing(worker_b)), "Gathering gas");
  wait(150);
  EXPECT_GT(run->sim().player(0).gas, 0);
}

TEST_F(OutpostOrders, InfantryEnterABunkerAndLeaveItSinglyOrTogether) {
  open({.things = one("bunker", {36.5, 36}) + one("rifleman", {35, 33})});
  press(Key::f2);
  click(point_on(extra), right_button);
  wait(60);
  EXPECT_THAT(selected(), IsEmpty());
  click(point_on(extra));
  press_button(format("passenger.{}", soldier));
  EXPECT_THAT(thing(extra).passengers, ElementsAre(extra + 1));
  press(Key::u);
  EXPECT_THAT(thing(extra).passengers, IsEmpty());
}

TEST_F(OutpostOrders, ATankDeploysOnceThatIsResearchedAndSaysWhyItWillNotMove) {
  open({.things = one("tank", {38, 25}) + one("factory", {44, 25.5}),
        .player = R"("minerals": 150, "gas": 150)"});
  click(point_on(extra));
  press(Key::d);
  EXPECT_TRUE(is_told("Needs deployment, researched at a factory"));
  click(point_on(extra + 1));
  press(Key::d);
  wait(1200);
  EXPECT_TRUE(is_told("Deployment researched"));
  click(point_on(extra));
  press(Key::d);
  wait(70);
  click(point({35, 25}), right_button);
  EXPECT_TRUE(is_told("A deployed tank must pack up to move"));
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
  EXPECT_TRUE(is_told("Choose minerals or a refinery."));
  click(point_on(patch));
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::gather));
}

TEST_F(OutpostOrders, SeveralBuildingsShareTheTrainingAndTheRallyPoint) {
  open({.things = one("barracks", {38, 25.5}) + one("barracks", {43, 25.5})});
  click(point_on(extra), ui::Button::left, 2);
  click(point_on(extra), ui::Button::left, 2);
  shift = true;
  press(Key::r);
  shift = false;
  press(Key::y);
  click(minimap().point_of({20, 20}));
  EXPECT_EQ(thing(extra).queue.size(), 3U);
  EXPECT_EQ(thing(extra + 1).queue.size(), 2U);
  for (const int id : {extra, extra + 1}) EXPECT_EQ(thing(id).rally.value_or(Rally{}).place, (Vec2{20, 20}));
}

TEST_F(OutpostOrders, APressOnTheQueueCancelsThatOne) {
  open({.things = one("barracks", {38, 25.5}) + one("academy", {43.5, 25}),
        .player = R"("minerals": 300, "gas": 125)"});
  click(point_on(extra));
  for (const Key key : {Key::r, Key::m, Key::r}) press(key);
  press_button("queue.1");
  EXPECT_THAT(thing(extra).queue, ElementsAre(kind_named("rifleman").id, kind_named("rifleman").id));
  click(point_on(extra + 1));
  press_button("upgrade.armour");
  EXPECT_EQ(minerals(), 100);
  press_button("research");
  EXPECT_EQ(minerals(), 200);
}

TEST_F(OutpostOrders, EveryKindAndUpgradeIsOnACardWithItsOwnKeyAndItsTexts) {
  std::string things;
  int y = 6;
  for (const Kind& kind : table().kinds) {
    if (kind.stands_on || kind.is_resource()) continue;
    things += one(kind.name, {60 + (kind.tiles.x % 2) / 2.0, y + (kind.tiles.y % 2) / 2.0});
    y += 4;
  }
  open({.things = things, .player = R"("upgrades": ["weapons"])"});
  std::set<std::string> offered;
  for (const auto role : {outpost::Role::unit, outpost::Role::building}) {
    Things all = view->parts().viewpoint.known().things();
    std::erase_if(all, [&](const Thing* each) { return each->player != 0 || each->row().role != role; });
    view->parts().selection.take(all, false);
    for (const CardPage page : {CardPage::orders, CardPage::buildings}) {
      std::set<char> letters{'C', 'L', 'P', 'V'};
      for (const Option& option : command_card(run->sim(), view->parts().selection, page)) {
        EXPECT_TRUE(letters.insert(option.letter).second) << option.id();
        EXPECT_NO_THROW(tooltip(view->parts(), option)) << option.id();
        EXPECT_TRUE(!option.needs_aim() || !prompt_for(texts, option).empty());
        offered.insert(option.id());
      }
    }
  }
  for (const Kind& kind : table().kinds)
    EXPECT_EQ(offered.contains(kind.name), !kind.is_resource()) << kind.name;
  for (const Upgrade& upgrade : table().upgrades) EXPECT_TRUE(offered.contains("upgrade." + upgrade.name));
}

TEST_F(OutpostOrders, WhatAMissionBansIsNotOffered) {
  open({.player = R"("banned": ["turret"])"});
  click(point_on(worker_a));
  press(Key::b);
  EXPECT_NE(view->hud().find("bunker"), nullptr);
  EXPECT_EQ(view->hud().find("turret"), nullptr);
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
