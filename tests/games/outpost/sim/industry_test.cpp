#include <numeric>

#include "games/outpost/sim/scene.hpp"

// Gas, the order of needs, research and repair.
namespace quarters::outpost::scenes {
namespace {

// Ids: 1 headquarters, 2 geyser, 3 minerals, 4 to 6 workers.
Scene gas_field() {
  Scene scene(24, 14);
  scene.put("headquarters", 10, 8.5);
  scene.put("geyser", 10, 2);
  scene.put("minerals", 3, 8.5);
  scene.put_block("worker", {9, 5}, {3, 1});
  return scene;
}

TEST(OutpostGas, ComesOnlyThroughARefineryWhichStandsOnlyOnAGeyser) {
  Scene scene = gas_field();
  EXPECT_EQ(scene.aim(Verb::gather, {4}, 2), Refusal::needs_refinery);
  EXPECT_EQ(scene.build(4, "refinery", {18, 5}), Refusal::needs_geyser);
  EXPECT_EQ(scene.build(4, "depot", {10, 2}), Refusal::no_room);
  EXPECT_EQ(scene.build(4, "refinery", {8.2, 1.1}), Refusal::none);
  scene.play_until(Happening::finished, 30 * seconds);
  EXPECT_EQ(scene[7].position, scene[2].position);
  EXPECT_EQ(scene.build(5, "refinery", {10, 2}), Refusal::needs_geyser);
  // Its builder stays on to gather.
  EXPECT_EQ(scene.play_until(Happening::mined, 100), 37);
  scene.play_until(Happening::delivered, 100);
  EXPECT_EQ(scene.player().gas, 8);
  EXPECT_EQ(scene.player().minerals, 900);
  EXPECT_EQ(scene[2].amount, 4992);
}

TEST(OutpostGas, ThreeWorkersKeepARefineryBusy) {
  Scene scene = gas_field();
  scene.put("refinery", 10, 2);
  scene.aim(Verb::gather, {4, 5, 6}, 2);
  scene.run().advance(10 * seconds);
  const int before = scene.player().gas;
  scene.run().advance(60 * seconds);
  EXPECT_NEAR(scene.player().gas - before, 8 * 60 * seconds / 37.0, 12);
}

TEST(OutpostGas, WorkersTurnToMineralsWhenItRunsOut) {
  Scene scene = gas_field();
  scene.setup.things[1].amount = 20;
  const int refinery = scene.put("refinery", 10, 2);
  scene.aim(Verb::gather, {4, 5, 6}, refinery);
  scene.play_until(30 * seconds, [&] { return scene.player().minerals > 1000; });
  EXPECT_EQ(scene.player().gas, 20);
  EXPECT_EQ(scene.aim(Verb::gather, {4}, refinery), Refusal::bad_target);
  EXPECT_FALSE(scene.sim().world().grid().open({10, 2}));
}

TEST(OutpostGas, ACancelledRefineryLeavesItsGeyser) {
  Scene scene = gas_field();
  scene.build(4, "refinery", {10, 2});
  scene.play_until(Happening::broke_ground, 3 * seconds);
  scene.give({.verb = Verb::cancel, .building = 7});
  EXPECT_FALSE(scene.sim().world().grid().open({10, 2}));
  EXPECT_EQ(scene.build(4, "refinery", {10, 2}), Refusal::none);
}

TEST(OutpostNeeds, EachKindWaitsForItsBuildingAndItsGas) {
  const std::vector<std::pair<std::string_view, std::string_view>> needs{
      {"barracks", "headquarters"}, {"academy", "barracks"}, {"factory", "barracks"}, {"bunker", "barracks"},
      {"turret", "academy"},        {"flamer", "academy"},   {"medic", "academy"}};
  for (const auto& [name, needed] : needs) {
    const Kind& kind = surely(Ruleset::standard(1)->kind_named(name));
    EXPECT_EQ(Scene(8, 8).sim().why_not_make(0, kind.id), Refusal::needs_building) << name;
    Scene scene(8, 8);
    scene.put(needed, 4, 4);
    EXPECT_EQ(scene.sim().why_not_make(0, kind.id), kind.gas > 0 ? Refusal::too_little_gas : Refusal::none);
  }
}

TEST(OutpostNeeds, ASetupMayBanKindsAndUpgrades) {
  Scene scene(12, 8);
  scene.setup.players[0].banned = {scene.kind("buggy").id};
  scene.setup.players[0].banned_upgrades = {scene.upgrade("deploy").id};
  const int factory = scene.put("factory", 4, 4);
  EXPECT_EQ(scene.train(factory, "buggy"), Refusal::banned);
  EXPECT_EQ(scene.research(factory, "deploy"), Refusal::banned);
}

TEST(OutpostResearch, GoesLevelByLevelOneAtATimeAndCanBeCancelled) {
  Scene scene(12, 8);
  scene.setup.players[0].gas = 1000;
  const Ids academies{scene.put("academy", 2.5, 2), scene.put("academy", 8.5, 2)};
  EXPECT_EQ(scene.research(academies[0], "deploy"), Refusal::unable);
  EXPECT_EQ(scene.research(academies[0], "weapons"), Refusal::none);
  EXPECT_EQ(scene.research(academies[0], "armour"), Refusal::busy);
  EXPECT_EQ(scene.research(academies[1], "weapons"), Refusal::already_researched);
  scene.give({.verb = Verb::cancel, .building = academies[0]});
  EXPECT_EQ(scene.player().gas, 1000);
  for (const Upgrade::Level& level : scene.upgrade("weapons").levels) {
    EXPECT_EQ(scene.research(academies[1], "weapons"), Refusal::none);
    EXPECT_EQ(scene.play_until(Happening::researched, 3000), level.ticks);
  }
  EXPECT_EQ(scene.player().level_of(Benefit::damage), 3);
  EXPECT_EQ(scene.player().gas, 1000 - 100 - 175 - 250);
  EXPECT_EQ(scene.research(academies[1], "weapons"), Refusal::already_researched);
}

TEST(OutpostRepair, MendsMachinesUntilTheMoneyRunsOut) {
  Scene scene(12, 8);
  scene.setup.players[0].gas = 10;
  const int worker = scene.put("worker", 2.5, 2.5);
  const int rifleman = scene.put("rifleman", 2.5, 5.5);
  const int tank = scene.put("tank", 6.5, 2.5);
  scene.setup.things.back().hp = 30;
  EXPECT_EQ(scene.aim(Verb::repair, {worker}, rifleman), Refusal::bad_target);
  scene.aim(Verb::repair, {worker}, tank);
  scene.play_until(Happening::refused, 30 * seconds);
  EXPECT_EQ(scene.events.back().refusal, Refusal::too_little_gas);
  EXPECT_EQ(scene.player().gas, 0);
  EXPECT_NEAR(scene[tank].hp, 30 + 60, 6);
}

TEST(OutpostHistory, SamplesIncomeAndArmyAndStaysShort) {
  Scene scene = gas_field();
  scene.put("tank", 20, 10);
  scene.aim(Verb::gather, {4}, 3);
  scene.run().advance(60 * seconds);
  const History& history = scene.player().history;
  EXPECT_EQ(history.army, std::vector<int>(6, 250));
  EXPECT_EQ(std::accumulate(history.income.begin(), history.income.end(), 0), 6 * scene.player().mined);
  scene.run().advance(20 * 60 * seconds);
  EXPECT_EQ(scene.sim().state().sample_ticks, 20 * seconds);
  EXPECT_EQ(history.army, std::vector<int>(63, 250));
}

}  // namespace
}  // namespace quarters::outpost::scenes
