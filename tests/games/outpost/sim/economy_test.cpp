#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

// Nine patches with four tiles of ground between them and the headquarters, and every worker sent to one.
std::int64_t income_of(int workers) {
  Scene scene(20, 16);
  scene.put("headquarters", 10, 8.5);
  for (int index = 0; index < 5; ++index) scene.put("minerals", 3, 6.5 + index);
  for (int index = 0; index < 4; ++index) scene.put("minerals", 7 + 2 * index, 2.5);
  scene.aim(Verb::gather, scene.put_block("worker", {0, 12}, {workers, 1}), 4);
  scene.run().advance(20 * seconds);
  const std::int64_t before = scene.player().mined;
  scene.run().advance(60 * seconds);
  EXPECT_EQ(scene.player().minerals, 1000 + scene.player().mined);
  EXPECT_EQ(scene.run().result().score, scene.player().mined);
  return scene.player().mined - before;
}

TEST(OutpostMining, IncomeGrowsWithWorkersUntilThePatchesAreFull) {
  EXPECT_NEAR(income_of(9), 880, 50);
  EXPECT_NEAR(income_of(19), 1380, 50);
}

TEST(OutpostMining, ALoadTakesItsTimeAndGoesToTheNearestHeadquarters) {
  Scene scene(30, 8);
  scene.put("headquarters", 26, 1.5);
  const int nearer = scene.put("headquarters", 10, 1.5);
  const int patch = scene.put("minerals", 1, 1.5);
  const int worker = scene.put("worker", 2.4, 1.5);
  scene.aim(Verb::gather, {worker}, patch);
  EXPECT_EQ(scene.play_until(Happening::mined, 100), 75);
  EXPECT_EQ(scene[worker].carrying, 8);
  EXPECT_EQ(scene[patch].amount, 1492);
  scene.play_until(Happening::delivered, 100);
  EXPECT_EQ(scene.events.back().other, nearer);
  EXPECT_EQ(scene.player().minerals, 1008);
}

TEST(OutpostMining, AWorkerThatIsPutOffASiteDoesNotMineFromAfar) {
  Scene scene(20, 12);
  const int patch = scene.put("minerals", 1, 5.5);
  const int miner = scene.put("worker", 2.4, 5.5);
  const int builder = scene.put("worker", 5.4, 5.5);
  ASSERT_EQ(scene.build(builder, "depot", {3.5, 6}), Refusal::none);
  // The builder waits for longer than a load takes, so the load is begun again and again.
  for (int tries = 0; tries < 10 && scene.count(Happening::broke_ground) == 0; ++tries) {
    scene.aim(Verb::gather, {miner}, patch);
    for (int tick = 0; tick < 50 && scene.count(Happening::broke_ground) == 0; ++tick) scene.run().advance();
  }
  ASSERT_GT(gap_between(scene[miner], scene[patch]), 0.2);
  scene.play_until(Happening::mined, 10 * seconds);
  EXPECT_LT(gap_between(scene[miner], scene[patch]), 0.11);
}

TEST(OutpostMining, WorkersGoOnToTheNextPatchAndStopWhenAllIsMined) {
  Scene scene(14, 8);
  scene.put("headquarters", 8, 1.5);
  const Ids patches{scene.put("minerals", 1, 1.5), scene.put("minerals", 1, 4.5)};
  scene.setup.things[1].amount = 5;
  scene.setup.things[2].amount = 20;
  scene.aim(Verb::gather, scene.put_block("worker", {3, 1}, {1, 3}), patches[0]);
  scene.play_until_still(30 * seconds);
  EXPECT_EQ(scene.player().minerals, 1025);
  EXPECT_EQ(scene.sim().find(patches[1]), nullptr);
  EXPECT_TRUE(scene.sim().world().grid().open({0, 4}));
}

TEST(OutpostMining, WorkersNeverJamEvenInALaneOfOneTileFullOfSoldiers) {
  Scene scene(16, 5);
  scene.rock(3, 0, 4, 2);
  scene.rock(3, 3, 4, 2);
  scene.put("headquarters", 10, 1.5);
  const int patch = scene.put("minerals", 1, 1.5);
  scene.put("minerals", 1, 3.5);
  const Ids sentries = scene.put_block("rifleman", {3, 2}, {4, 1});
  const Ids workers = scene.put_block("worker", {7, 3}, {6, 2});
  scene.send(Verb::hold, sentries, {});
  scene.aim(Verb::gather, workers, patch);
  scene.run().advance(5 * seconds);
  const int before = scene.count(Happening::delivered);
  scene.run().advance(6 * 75);
  EXPECT_NEAR(scene.count(Happening::delivered) - before, 2 * 6, 2);
}

TEST(OutpostMining, GatherersThatStopOnOneSpotComeApart) {
  Scene scene(14, 8);
  scene.put("headquarters", 8, 1.5);
  const int patch = scene.put("minerals", 1, 0.5);
  const Ids workers = scene.put_block("worker", {2, 5}, {8, 1});
  scene.aim(Verb::gather, workers, patch);
  scene.run().advance(70);
  const std::vector<Thing> before = scene.sim().things();
  scene.send(Verb::stop, workers, {});
  EXPECT_LE(scene.worst_overlap(), 0.5);
  for (const Thing& thing : before) EXPECT_EQ(scene[thing.id].position, thing.position);
  for (int tick = 0; tick < seconds; ++tick) ASSERT_TRUE(scene.play_a_tick_without_hops()) << tick;
  scene.play_until_still(5 * seconds);
  EXPECT_LE(scene.worst_overlap(), 0.2);
}

TEST(OutpostBuilding, IsPaidForWhenGroundIsBrokenAndTakesItsTime) {
  Scene scene(20, 10);
  const int worker = scene.put("worker", 1.5, 5.5);
  ASSERT_EQ(scene.build(worker, "depot", {10.3, 5.2}), Refusal::none);
  EXPECT_EQ(scene.player().minerals, 1000);
  scene.play_until(Happening::broke_ground, 100);
  const int depot = scene.events.back().thing;
  EXPECT_EQ(scene.player().minerals, 900);
  EXPECT_EQ(scene[depot].box(), (Rect{9, 4, 3, 2}));
  EXPECT_EQ(scene.player().supply_cap, 0);
  EXPECT_EQ(scene.play_until(Happening::finished, 700), 600);
  EXPECT_EQ(scene[depot].hp, 500);
  EXPECT_EQ(scene.player().supply_cap, 8);
  EXPECT_EQ(scene[worker].order(), nullptr);
}

TEST(OutpostBuilding, IsRefusedWithoutItsNeedsItsCostOrRoom) {
  Scene scene(20, 10, 2);
  scene.rock(14, 0, 1, 10);
  scene.setup.players[0].minerals = 200;
  const int worker = scene.put("worker", 1.5, 1.5);
  scene.put("worker", 10.5, 8.5, 1);
  const std::string before = scene.run().hash();
  EXPECT_EQ(scene.build(worker, "barracks", {5, 5}), Refusal::needs_building);
  EXPECT_EQ(scene.build(worker, "headquarters", {5, 5}), Refusal::too_few_minerals);
  for (const Vec2 place : {Vec2{14, 5}, {0, 5}, {10.5, 8}})
    EXPECT_EQ(scene.build(worker, "depot", place), Refusal::no_room);
  EXPECT_EQ(scene.build(worker, "depot", {17.5, 5}), Refusal::unreachable);
  EXPECT_EQ(scene.build(worker, "rifleman", {5, 5}), Refusal::unable);
  EXPECT_EQ(scene.run().hash(), before);
  EXPECT_EQ(scene.run().take_refusals()[0], "a barracks needs a finished headquarters");
}

TEST(OutpostBuilding, IsRefusedAtTheSiteIfTheMoneyWasSpentOnTheWay) {
  Scene scene(20, 10);
  scene.setup.players[0].minerals = 100;
  const int headquarters = scene.put("headquarters", 2, 1.5);
  const int worker = scene.put("worker", 1.5, 5.5);
  scene.build(worker, "depot", {10.5, 5});
  scene.train(headquarters, "worker");
  scene.play_until(Happening::refused, 100);
  EXPECT_THAT(scene.run().take_refusals(), testing::ElementsAre("not enough minerals for the depot"));
  EXPECT_EQ(scene.player().minerals, 50);
}

TEST(OutpostBuilding, FriendsOnTheSiteStepOff) {
  Scene scene(12, 12);
  const Ids crowd = scene.put_block("worker", {4, 4}, {4, 3});
  scene.send(Verb::hold, {crowd[6]}, {});
  ASSERT_EQ(scene.build(crowd[5], "headquarters", {6, 5.5}), Refusal::none);
  for (int tick = 0; tick < 4 * seconds; ++tick) ASSERT_TRUE(scene.play_a_tick_without_hops()) << tick;
  EXPECT_EQ(scene.count(Happening::broke_ground), 1);
  EXPECT_TRUE(scene[crowd[6]].is_ordered_to(Verb::hold));
}

TEST(OutpostBuilding, ABuilderIsNotWalledInByItsOwnWork) {
  Scene scene(16, 8);
  scene.rock(0, 2, 5, 6);
  const int worker = scene.put("worker", 0.5, 0.5);
  ASSERT_EQ(scene.build(worker, "depot", {3.5, 1}), Refusal::none);
  scene.play_until(Happening::finished, 700);
  scene.send(Verb::move, {worker}, {10, 5});
  scene.play_until_still(5 * seconds);
  EXPECT_LT(distance(scene[worker].position, {10, 5}), 0.1);
}

TEST(OutpostBuilding, WaitsForAWorkerAndCanBeCancelled) {
  Scene scene(12, 12);
  const int worker = scene.put("worker", 1.5, 1.5);
  scene.build(worker, "depot", {3.5, 2});
  scene.play_until(Happening::broke_ground, 50);
  const int depot = scene.events.back().thing;
  scene.run().advance(60);
  scene.send(Verb::stop, {worker}, {});
  scene.run().advance(60);
  EXPECT_EQ(scene[depot].progress, 60);
  scene.aim(Verb::repair, {worker}, depot);
  scene.run().advance(60);
  EXPECT_EQ(scene[depot].progress, 120);
  scene.give({.verb = Verb::cancel, .building = depot});
  EXPECT_EQ(scene.sim().find(depot), nullptr);
  EXPECT_EQ(scene.player().minerals, 1000);
  EXPECT_LE(scene.play_until_still(5), 1);
}

TEST(OutpostBuilding, IsRepairedAtThePaceItWasBuilt) {
  Scene scene(12, 12);
  const int depot = scene.put("depot", 3.5, 2);
  scene.setup.things[0].hp = 400;
  scene.aim(Verb::repair, {scene.put("worker", 1.6, 1.5)}, depot);
  EXPECT_NEAR(scene.play_until_still(200), 120, 1);
  EXPECT_EQ(scene[depot].hp, 500);
  // A fifth of its hit points, at a quarter of its price.
  EXPECT_EQ(scene.player().minerals, 995);
}

TEST(OutpostTraining, IsPaidWhenQueuedAndTakesSupplyWhenItStarts) {
  Scene scene(12, 12);
  const int headquarters = scene.put("headquarters", 6, 5.5);
  for (int queued = 0; queued < 5; ++queued) EXPECT_EQ(scene.train(headquarters, "worker"), Refusal::none);
  EXPECT_EQ(scene.train(headquarters, "worker"), Refusal::queue_full);
  EXPECT_EQ(scene.train(headquarters, "rifleman"), Refusal::unable);
  EXPECT_EQ(scene.player().minerals, 750);
  EXPECT_EQ(scene.play_until(Happening::trained, 400), 300);
  EXPECT_NEAR(gap_between(scene[2], scene[headquarters]), 0, 1e-9);
  scene.run().advance();
  EXPECT_EQ(scene.player().supply, 2);
  const Command cancel{.verb = Verb::cancel, .building = headquarters};
  for (int queued = 0; queued < 4; ++queued) EXPECT_EQ(scene.give(cancel), Refusal::none);
  EXPECT_EQ(scene.give(cancel), Refusal::nothing_to_cancel);
  EXPECT_EQ(scene.player().minerals, 950);
  EXPECT_EQ(scene.player().supply, 1);
}

TEST(OutpostTraining, TheQueueWaitsForSupply) {
  Scene scene(16, 12);
  const int barracks = scene.put("barracks", 6, 5.5);
  const int worker = scene.put("worker", 10.5, 1.5);
  EXPECT_EQ(scene.train(barracks, "rifleman"), Refusal::none);
  scene.build(worker, "depot", {12.5, 2});
  scene.play_until(Happening::finished, 700);
  EXPECT_EQ(scene[barracks].progress, 0);
  EXPECT_EQ(scene.play_until(Happening::trained, 400), 360);
}

TEST(OutpostTraining, SupplyStopsAtTwoHundred) {
  Scene scene(84, 3);
  for (int index = 0; index < 21; ++index) scene.put("headquarters", 2 + 4 * index, 1.5);
  EXPECT_EQ(scene.player().supply_cap, 200);
}

TEST(OutpostTraining, ASurroundedBuildingKeepsItsUnitUntilThereIsRoom) {
  Scene scene(10, 3);
  const int headquarters = scene.put("headquarters", 2, 1.5);
  const Ids ring = scene.put_block("worker", {4, 0}, {1, 3});
  scene.train(headquarters, "worker");
  scene.run().advance(400);
  EXPECT_EQ(scene.count(Happening::trained), 0);
  scene.send(Verb::move, {ring[1]}, {9, 1.5});
  EXPECT_LT(scene.play_until(Happening::trained, 100), 10);
}

TEST(OutpostTraining, NewUnitsGoToTheRally) {
  Scene scene(20, 12);
  const int headquarters = scene.put("headquarters", 6, 5.5);
  const int patch = scene.put("minerals", 1, 0.5);
  scene.give({.verb = Verb::rally, .building = headquarters, .place = {15, 9}});
  scene.train(headquarters, "worker");
  scene.train(headquarters, "worker");
  scene.run().advance(400);
  EXPECT_LT(distance(scene[3].position, {15, 9}), 0.1);
  scene.give({.verb = Verb::rally, .building = headquarters, .target = patch});
  scene.play_until(Happening::delivered, 500);
  EXPECT_EQ(scene.events.back().thing, 4);
}

}  // namespace
}  // namespace quarters::outpost::scenes
