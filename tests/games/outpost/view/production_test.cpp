#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/card_keys.hpp"
#include "games/outpost/view/desk.hpp"
#include "support/outpost_rules.hpp"

namespace quarters::outpost {
namespace {

using OutpostProduction = OutpostDesk;

TEST_F(OutpostProduction, TheNearestWorkerBuildsAndAnotherCanResume) {
  select_units();
  press_button("build");
  press_button("depot");
  click(point({37.4, 25.1}));
  EXPECT_TRUE(thing(worker_a).is_ordered_to(Verb::build));
  EXPECT_THAT(thing(worker_b).orders, IsEmpty());
  wait(60);
  const int site = run->sim().things().back().id;
  EXPECT_EQ(thing(site).position, (Vec2{37.5, 25}));
  EXPECT_EQ(minerals(), 300 - kind_named("depot").minerals);

  press(Key::s);
  EXPECT_THAT(doing(texts, view->parts().viewpoint, thing(site)), testing::HasSubstr("needs a worker"));
  click(point_on(worker_b));
  click(point_on(site), right_button);
  wait(kind_named("depot").ticks + 100);
  EXPECT_TRUE(thing(site).done);
}

TEST_F(OutpostProduction, ARefusedSiteIsExplainedAndTheGhostStays) {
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

TEST_F(OutpostProduction, WhatCannotBeAffordedSaysSo) {
  click(point_on(worker_a));
  press(Key::b);
  press(Key::h);
  EXPECT_TRUE(is_told("Not enough minerals"));
  press(Key::f);
  EXPECT_TRUE(is_told("Needs: Barracks"));
  EXPECT_FALSE(view->parts().commander.pending());
}

TEST_F(OutpostProduction, ABuildingTrainsCancelsAndRallies) {
  click(point_on(base));
  press(Key::w);
  press_button("worker");
  EXPECT_EQ(thing(base).works->queue.size(), 2U);
  press_button("cancel");
  EXPECT_EQ(minerals(), 300 - kind_named("worker").minerals);
  click(point_on(patch), right_button);
  wait(kind_named("worker").ticks + 10);
  EXPECT_TRUE(run->sim().things().back().is_ordered_to(Verb::gather));
}

TEST_F(OutpostProduction, ShiftPlacesSeveralBuildingsButNeverOnePlanOnAnother) {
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

TEST_F(OutpostProduction, ARefinerySnapsToItsGeyserAndGivesGas) {
  open({.things = one("geyser", {40, 25}, nobody)});
  EXPECT_EQ(objection("refinery", {45, 25}), "It must stand on a geyser");
  EXPECT_EQ(objection("refinery", {31.5, 35}), "It must stand on a geyser");
  EXPECT_EQ(objection("depot", {40.5, 25}), "A geyser is in the way");
  click(point_on(worker_a));
  click(point_on(extra), right_button);
  EXPECT_TRUE(is_told("Gas needs a building of yours on the geyser"));
  press(Key::b);
  press(Key::r);
  click(point({41.6, 25.7}));
  wait(kind_named("refinery").ticks + 100);
  click(point_on(worker_b));
  click(point_on(extra), right_button);
  EXPECT_EQ(doing(texts, view->parts().viewpoint, thing(worker_b)), "Gathering gas");
  wait(150);
  EXPECT_GT(run->sim().player(0).gas, 0);
}

TEST_F(OutpostProduction, SeveralBuildingsShareTheTrainingAndTheRallyPoint) {
  open({.things = one("barracks", {38, 25.5}) + one("barracks", {43, 25.5})});
  click(point_on(extra), ui::Button::left, 2);
  click(point_on(extra), ui::Button::left, 2);
  shift = true;
  press(Key::r);
  shift = false;
  press(Key::y);
  click(minimap().point_of({20, 20}));
  EXPECT_EQ(thing(extra).works->queue.size(), 3U);
  EXPECT_EQ(thing(extra + 1).works->queue.size(), 2U);
  for (const int id : {extra, extra + 1})
    EXPECT_EQ(thing(id).works->rally.value_or(Rally{}).place, (Vec2{20, 20}));
}

TEST_F(OutpostProduction, APressOnTheQueueCancelsThatOne) {
  open({.things = one("barracks", {38, 25.5}) + one("academy", {43.5, 25}),
        .player = R"("minerals": 900, "gas": 900)"});
  click(point_on(extra));
  for (const Key key : {Key::r, Key::m, Key::r}) press(key);
  press_button("queue.1");
  EXPECT_THAT(thing(extra).works->queue, ElementsAre(kind_named("rifleman").id, kind_named("rifleman").id));
  click(point_on(extra + 1));
  const int left = 900 - 2 * kind_named("rifleman").minerals;
  press_button("upgrade.armour");
  EXPECT_EQ(minerals(), left - upgrade_named("armour").levels[0].cost.minerals);
  press_button("research");
  EXPECT_EQ(minerals(), left);
}

TEST_F(OutpostProduction, EveryRowIsOnACardWithItsOwnKeyAndItsTextsWhenAllAreSelected) {
  std::string things;
  for (const Kind& kind : table().kinds) {
    if (kind.stands_on || kind.is_neutral()) continue;
    const Cell corner{53 + 5 * static_cast<int>(kind.index % 5), 1 + 4 * static_cast<int>(kind.index / 5)};
    things += one(kind.name, corner_of(corner) + corner_of(kind.tiles) / 2);
  }
  open({.things = things, .player = R"("upgrades": ["weapons"])"});
  std::set<std::string> offered;
  for (const auto role : {outpost::Role::unit, outpost::Role::building}) {
    Things all = view->parts().viewpoint.known().things();
    std::erase_if(all, [&](const Thing* each) { return each->player != 0 || each->row().role != role; });
    view->parts().selection.take(all, false);
    for (const CardPage page : {CardPage::orders, CardPage::buildings}) {
      std::set<char> letters{'P', 'Z'};
      for (const Option& option : command_card(view->parts().viewpoint, view->parts().selection, page)) {
        EXPECT_TRUE(option.letter == 0 || letters.insert(option.letter).second) << option.id();
        EXPECT_NO_THROW(tooltip(view->parts(), option)) << option.id();
        EXPECT_TRUE(!option.needs_aim() || !prompt_for(texts, option).empty());
        offered.insert(option.id());
      }
    }
  }
  for (const Kind& kind : table().kinds)
    EXPECT_EQ(offered.contains(kind.name), !kind.is_neutral()) << kind.name;
  for (const Upgrade& upgrade : table().upgrades) EXPECT_TRUE(offered.contains("upgrade." + upgrade.name));
  for (const Ability& ability : table().abilities) EXPECT_TRUE(offered.contains("ability." + ability.name));
}

TEST_F(OutpostProduction, WhatAMissionBansIsNotOffered) {
  open({.player = R"("banned": ["turret"])"});
  click(point_on(worker_a));
  press(Key::b);
  EXPECT_NE(view->hud().find("bunker"), nullptr);
  EXPECT_EQ(view->hud().find("turret"), nullptr);
}

}  // namespace
}  // namespace quarters::outpost
