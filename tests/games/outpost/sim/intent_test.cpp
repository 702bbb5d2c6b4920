// Units do what the player meant: they choose by the walk, wait only while that is of use, and go on working.

#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

void hand_over_after_a_second(Scene& scene, int id, int player) {
  scene.setup.things[id - 1].tag = "gift";
  scene.setup.mission = from_json<Mission>(format(R"({{"tags": ["gift"], "triggers": [
      {{"when": [{{"if": "seconds", "at_least": 1}}], "then": [{{"do": "give", "which": {{"tag": "gift"}}, "player": {}}}]}}]}})",
                                                  player),
                                           "mission");
}

int ticks_until_idle(Scene& scene, int unit, int most_seconds) {
  return scene.play_until(most_seconds * seconds, [&] { return scene[unit].orders.empty(); });
}

TEST(OutpostNearest, TheSideOfABuildingIsTheOneWithTheShortestWalk) {
  Scene scene(30, 30);
  // The side that faces the worker lies in a yard, whose gate is far to the south.
  scene.rock(8, 6, 1, 22);
  scene.rock(9, 6, 6, 1);
  scene.rock(14, 9, 1, 19);
  const int depot = scene.put("depot", 15.5, 8);
  scene.setup.things[0].hp = 400;
  const int worker = scene.put("worker", 6.5, 8);
  scene.aim(Verb::repair, {worker}, depot);
  scene.play_until(5 * seconds, [&] { return scene[worker].activity == Activity::building; });
  EXPECT_LT(scene[worker].position.y, 7);
}

TEST(OutpostNearest, TheNextPatchIsNotTheOneBehindAWall) {
  Scene scene(30, 20);
  scene.put("headquarters", 20, 4.5);
  scene.rock(9, 0, 1, 14);
  const int first = scene.put("minerals", 11, 4.5);
  scene.setup.things.back().amount = 8;
  scene.put("minerals", 8, 4.5);
  const int further = scene.put("minerals", 11, 13.5);
  const int worker = scene.put("worker", 13, 4.5);
  scene.aim(Verb::gather, {worker}, first);
  scene.play_until(Happening::delivered, 10 * seconds);
  EXPECT_EQ(scene[worker].orders.at(0).target, further);
}

TEST(OutpostNearest, AUnitComesOutOfTheDoorWithTheShortestWalkToTheRally) {
  Scene scene(30, 24);
  scene.rock(15, 2, 1, 22);
  const int headquarters = scene.put("headquarters", 12, 10.5);
  scene.give({.verb = Verb::rally, .building = headquarters, .place = {20, 20}});
  scene.train(headquarters, "worker");
  scene.play_until(Happening::trained, 400);
  EXPECT_LT(scene.events.back().at.y, 9.5);
}

TEST(OutpostNearest, AMissionsOrderTakesTheTargetWithTheShortestWalk) {
  Scene scene(30, 20);
  scene.rock(9, 0, 1, 18);
  scene.put("minerals", 8, 2.5);
  const int patch = scene.put("minerals", 20, 2.5);
  const int worker = scene.put("worker", 10.5, 2.5);
  scene.setup.mission = from_json<Mission>(
      R"({"triggers": [{"then": [{"do": "order", "which": {"player": 0}, "order": "gather"}]}]})", "mission");
  scene.run().advance(1);
  EXPECT_EQ(scene[worker].orders.at(0).target, patch);
}

TEST(OutpostPatience, OrdersForWhatIsOutOfReachEndAtTheShore) {
  Scene scene(30, 12);
  scene.rock(12, 0, 4, 12);
  const int bunker = scene.put("bunker", 24.5, 3);
  scene.setup.things.back().hp = 100;
  const int patient = scene.put("rifleman", 24.5, 8.5);
  scene.setup.things.back().hp = 10;
  const int patch = scene.put("minerals", 24, 10.5);
  const Ids workers = scene.put_block("worker", {2, 0}, {4, 2});
  const Ids medics = scene.put_block("medic", {2, 3}, {4, 2});
  const Ids riflemen = scene.put_block("rifleman", {2, 6}, {4, 2});
  const Ids miners = scene.put_block("worker", {2, 9}, {4, 1});
  ASSERT_EQ(scene.aim(Verb::repair, workers, bunker), Refusal::none);
  ASSERT_EQ(scene.aim(Verb::heal, medics, patient), Refusal::none);
  ASSERT_EQ(scene.aim(Verb::enter, riflemen, bunker), Refusal::none);
  ASSERT_EQ(scene.aim(Verb::gather, miners, patch), Refusal::none);
  scene.play_until_still(15 * seconds);
}

TEST(OutpostPatience, ATargetThatPatrolsBeyondReachIsGivenUp) {
  Scene scene(24, 8, 2);
  scene.rock(8, 0, 3, 8);
  const int flamer = scene.put("flamer", 4.5, 4.5);
  const int medic = scene.put("medic", 13.5, 0.5, 1);
  scene.give({.verb = Verb::patrol, .units = {medic}, .place = {13.5, 7.5}}, 1);
  scene.aim(Verb::attack, {flamer}, medic);
  ticks_until_idle(scene, flamer, 125);
}

// The depot ends a lane of one tile, in which there is room for one attacker.
Scene scene_with_a_depot_in_a_niche() {
  Scene scene(20, 9, 2);
  scene.rock(12, 0, 8, 3);
  scene.rock(12, 5, 8, 4);
  scene.rock(12, 3, 1, 1);
  scene.put("depot", 14.5, 4, 1);
  scene.put("depot", 1.5, 1);
  return scene;
}

TEST(OutpostPatience, AFullRingIsLeftIfTheTargetIsNotBeingWornDown) {
  Scene scene = scene_with_a_depot_in_a_niche();
  const int sentry = scene.put("medic", 12.6, 4.5);
  const int worker = scene.put("worker", 8.5, 4.5);
  scene.send(Verb::hold, {sentry}, {});
  scene.aim(Verb::attack, {worker}, 1);
  scene.send(Verb::move, {worker}, {2.5, 7.5}, true);
  EXPECT_GT(ticks_until_idle(scene, worker, 45), 25 * seconds);
  EXPECT_LT(distance(scene[worker].position, {2.5, 7.5}), 0.1);
}

TEST(OutpostPatience, AnAttackMoveGoesOnFromAFoeThatItCannotGetAt) {
  Scene scene = scene_with_a_depot_in_a_niche();
  scene.setup.things[0].kind = scene.kind("academy").id;
  const Ids sentries{scene.put("medic", 12.6, 4.5), scene.put("medic", 11.6, 4.5)};
  const int flamer = scene.put("flamer", 8.5, 4.5);
  scene.send(Verb::hold, sentries, {});
  scene.send(Verb::attack, {flamer}, {2.5, 7.5});
  ticks_until_idle(scene, flamer, 45);
  EXPECT_LT(distance(scene[flamer].position, {2.5, 7.5}), 0.1);
}

TEST(OutpostPatience, ADeployedUnitGivesUpATargetThatStaysOutOfRange) {
  Scene scene(40, 6, 2);
  scene.setup.players[0].upgrades = {scene.upgrade("deploy").id};
  const int tank = scene.put("tank", 2.5, 2.5);
  const int depot = scene.put("depot", 36.5, 3, 1);
  scene.send(Verb::deploy, {tank}, {});
  scene.run().advance(3 * seconds);
  scene.aim(Verb::attack, {tank}, depot);
  scene.send(Verb::undeploy, {tank}, {}, true);
  EXPECT_GT(scene.play_until(Happening::undeployed, 40 * seconds), 25 * seconds);
}

TEST(OutpostPatience, AWorkerWithNowhereToDeliverStopsButWaitsForADropOffThatIsGoingUp) {
  for (const bool is_going_up : {false, true}) {
    Scene scene(20, 8);
    const int patch = scene.put("minerals", 1, 1.5);
    const int miner = scene.put("worker", 2.5, 1.5);
    const int builder = scene.put("worker", 7.5, 4.5);
    scene.aim(Verb::gather, {miner}, patch);
    if (is_going_up) scene.build(builder, "headquarters", {10, 4.5});
    scene.run().advance((is_going_up ? 80 : 40) * seconds);
    EXPECT_EQ(scene.count(Happening::delivered), is_going_up ? 1 : 0);
    EXPECT_EQ(scene[miner].orders.empty(), !is_going_up);
  }
}

TEST(OutpostPatience, AWorkerAtAnAbandonedRefineryTurnsToTheMinerals) {
  Scene scene(20, 12);
  scene.put("headquarters", 10, 1.5);
  scene.put("geyser", 10, 8);
  const int patch = scene.put("minerals", 1, 4.5);
  const Ids workers = scene.put_block("worker", {9, 5}, {2, 1});
  scene.build(workers[0], "refinery", {10, 8});
  scene.play_until(Happening::broke_ground, 2 * seconds);
  ASSERT_EQ(scene.aim(Verb::gather, {workers[1]}, scene.events.back().thing), Refusal::none);
  scene.run().advance(10 * seconds);
  scene.send(Verb::stop, {workers[0]}, {});
  EXPECT_GT(scene.play_until(Happening::mined, 40 * seconds), 25 * seconds);
  EXPECT_EQ(scene[workers[1]].orders.at(0).target, patch);
}

TEST(OutpostWork, GoesOnAmongTheMineralsWhenARefineryAndItsRallyChangeHands) {
  Scene scene(24, 12, 2);
  const int headquarters = scene.put("headquarters", 10, 1.5);
  scene.put("geyser", 10, 8);
  const int refinery = scene.put("refinery", 10, 8);
  const int patch = scene.put("minerals", 1, 4.5);
  const int worker = scene.put("worker", 9.5, 5.5);
  scene.put("depot", 22.5, 1, 1);
  hand_over_after_a_second(scene, refinery, 1);
  scene.aim(Verb::gather, {worker}, refinery);
  scene.give({.verb = Verb::rally, .building = headquarters, .target = refinery});
  scene.train(headquarters, "worker");
  scene.play_until(Happening::trained, 400);
  EXPECT_EQ(scene[worker].orders.at(0).target, patch);
  EXPECT_EQ(scene.sim().things().back().orders.at(0).target, patch);
}

TEST(OutpostWork, ARallyDoesNotFollowAUnitThatHasChangedSides) {
  Scene scene(30, 12, 2);
  const int headquarters = scene.put("headquarters", 3, 1.5);
  const int medic = scene.put("medic", 10.5, 8.5);
  scene.put("depot", 28.5, 1, 1);
  hand_over_after_a_second(scene, medic, 1);
  scene.give({.verb = Verb::rally, .building = headquarters, .target = medic});
  scene.train(headquarters, "worker");
  scene.run().advance(2 * seconds);
  scene.give({.verb = Verb::move, .units = {medic}, .place = {28, 10}}, 1);
  scene.play_until(Happening::trained, 400);
  EXPECT_EQ(scene.sim().things().back().orders.at(0).place, (Vec2{10.5, 8.5}));
}

TEST(OutpostWork, AWorkerFarFromItsSpentPatchGoesToTheOneBesideIt) {
  Scene scene(40, 40);
  scene.rock(20, 0, 2, 36);
  scene.put("headquarters", 30, 2.5);
  const int spent = scene.put("minerals", 2, 2.5);
  scene.setup.things.back().amount = 8;
  const int next = scene.put("minerals", 2, 4.5);
  const int near = scene.put("worker", 3.5, 2.5);
  const int far = scene.put("worker", 36.5, 2.5);
  scene.aim(Verb::gather, {near, far}, spent);
  scene.play_until(Happening::mined, 5 * seconds);
  scene.run().advance(1);
  EXPECT_EQ(scene[far].orders.at(0).target, next);
}

// A wall down the middle, with a gap that is two tiles wide and six long.
Scene scene_with_a_gap(int version = 1) {
  Scene scene(50, 24, 2, version);
  scene.rock(20, 0, 6, 4);
  scene.rock(20, 6, 6, 18);
  scene.put("depot", 1.5, 1);
  scene.put("depot", 48.5, 1, 1);
  return scene;
}

int put_weak(Scene& scene, std::string_view name, Vec2 place, int player = 1) {
  const int id = scene.put(name, place.x, place.y, player);
  scene.setup.things.back().hp = 60;
  return id;
}

TEST(OutpostSeals, AnAttackMoveBreaksOneBuildingAfterAnotherAndItsMedicComesAlong) {
  for (const bool fog : {false, true}) {
    Scene scene = scene_with_a_gap();
    scene.setup.fog = fog;
    put_weak(scene, "depot", {21.5, 5});
    put_weak(scene, "depot", {24.5, 5});
    Ids army = scene.put_block("flamer", {3, 18}, {3, 2});
    army.push_back(scene.put("medic", 2.5, 18.5));
    scene.send(Verb::attack, army, {36, 20});
    scene.play_until_still(60 * seconds);
    EXPECT_LT(scene.furthest_from(army, {36, 20}), 3) << fog;
  }
}

TEST(OutpostSeals, ALoneAttackerBreaksAnObstacleOnTheWayToItsTarget) {
  Scene scene = scene_with_a_gap(game_info.version);
  const int rubble = put_weak(scene, "rubble", {23, 5});
  const int target = put_weak(scene, "depot", {36.5, 20});
  const int tank = scene.put("tank", 10.5, 18.5);
  scene.aim(Verb::attack, {tank}, target);
  ticks_until_idle(scene, tank, 40);
  EXPECT_EQ(scene.sim().find(rubble), nullptr);
  EXPECT_EQ(scene.sim().find(target), nullptr);
}

TEST(OutpostSeals, NothingIsBrokenForAMoveNorWhereThereIsAWayRound) {
  for (const Verb verb : {Verb::move, Verb::attack}) {
    Scene scene = scene_with_a_gap(game_info.version);
    if (verb == Verb::attack) scene.setup.terrain[23] = std::string(50, '.');
    const int rubble = put_weak(scene, "rubble", {23, 5});
    const Ids army = scene.put_block("rifleman", {12, 4}, {2, 2});
    scene.send(verb, army, {32, 12});
    scene.play_until_still(30 * seconds);
    EXPECT_EQ(scene[rubble].hp, 60);
    EXPECT_EQ(scene.furthest_from(army, {32, 12}) < 3, verb == Verb::attack);
  }
}

TEST(OutpostSeals, AWayThatAFriendOrTheLandSealsEndsTheOrder) {
  for (const bool is_a_friend : {false, true}) {
    Scene scene = scene_with_a_gap(game_info.version);
    const int seal =
        is_a_friend ? put_weak(scene, "depot", {21.5, 5}, 0) : put_weak(scene, "rubble", {21, 5});
    if (!is_a_friend) scene.rock(25, 4, 1, 2);
    const Ids army = scene.put_block("rifleman", {12, 4}, {2, 2});
    scene.send(Verb::attack, army, {32, 12});
    scene.play_until_still(15 * seconds);
    EXPECT_EQ(scene[seal].hp, 60);
  }
}

TEST(OutpostSeals, ALargeUnitWidensAGapThatOnlySmallOnesFit) {
  Scene scene = scene_with_a_gap(game_info.version);
  scene.setup.terrain[6] = std::string(50, '.');
  const int rubble = put_weak(scene, "rubble", {23, 5});
  const int brute = scene.put("brute", 12, 5);
  scene.send(Verb::attack, {brute}, {32, 12});
  scene.play_until_still(20 * seconds);
  EXPECT_EQ(scene.sim().find(rubble), nullptr);
  EXPECT_LT(distance(scene[brute].position, {32, 12}), 0.1);
}

}  // namespace
}  // namespace quarters::outpost::scenes
