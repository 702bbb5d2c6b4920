#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

// A wall down the middle, four tiles thick, with one gap.
Scene scene_with_pass(int gap) {
  Scene scene(44, 16);
  scene.rock(20, 0, 4, 7);
  scene.rock(20, 7 + gap, 4, 9 - gap);
  return scene;
}

TEST(OutpostMovement, AUnitWalksStraightAtItsSpeedAndFacesItsWay) {
  Scene scene(20, 20);
  const int rifleman = scene.put("rifleman", 2.5, 12.5);
  scene.send(Verb::move, {rifleman}, {10.5, 6.5});
  scene.run().advance(40);
  EXPECT_NEAR(distance(scene[rifleman].position, {6.5, 9.5}), 0, 1e-9);
  EXPECT_EQ(scene[rifleman].facing, 1);
  EXPECT_EQ(scene[rifleman].activity, Activity::walking);
  scene.run().advance(40);
  EXPECT_NEAR(distance(scene[rifleman].position, {10.5, 6.5}), 0, 1e-6);
  EXPECT_EQ(scene[rifleman].order(), nullptr);
}

TEST(OutpostMovement, BothMethodsLeadThroughGapsOfOneTile) {
  for (const nav::Method method : {nav::Method::any_angle, nav::Method::grid}) {
    Scene scene(7, 7);
    scene.setup.terrain = {".@.....", ".@.@@@.", ".@.@.@.", ".@.@.@.", ".@.@...", ".@.@@@@", "......."};
    scene.setup.pathfinding = method;
    const int worker = scene.put("worker", 0.5, 0.5);
    scene.send(Verb::move, {worker}, {4.5, 2.5});
    EXPECT_LT(scene.play_until_still(10 * seconds), 26 / 0.154);
    EXPECT_LT(distance(scene[worker].position, {4.5, 2.5}), 1e-6);
  }
}

TEST(OutpostMovement, APlaceOutOfReachMeansTheNearestInReach) {
  Scene scene = scene_with_pass(0);
  const int worker = scene.put("worker", 10.5, 3.5);
  scene.send(Verb::move, {worker}, {40, 9.5});
  scene.play_until_still(5 * seconds);
  EXPECT_LT(distance(scene[worker].position, {19.625, 9.5}), 1e-6);
}

TEST(OutpostMovement, QueuedOrdersWaitAndAPatrolGoesToAndFro) {
  Scene scene(12, 12);
  const int unit = scene.put("rifleman", 1.5, 1.5);
  scene.send(Verb::move, {unit}, {6.5, 1.5});
  scene.send(Verb::patrol, {unit}, {6.5, 6.5}, true);
  for (const Vec2 place : {Vec2{6.5, 1.5}, {6.5, 6.5}, {6.5, 1.5}, {6.5, 6.5}}) {
    EXPECT_NEAR(scene.play_until(50, [&] { return distance(scene[unit].position, place) < 1e-6; }), 40, 1);
  }
  scene.send(Verb::stop, {unit}, {});
  EXPECT_LE(scene.play_until_still(5), 1);
}

TEST(OutpostMovement, APatrolToAPlaceOffTheMapCanBeSavedOnItsWayBack) {
  Scene scene(12, 4);
  const int unit = scene.put("rifleman", 4.5, 1.5);
  scene.send(Verb::patrol, {unit}, {-5, 1.5});
  scene.play_until(3 * seconds, [&] { return scene[unit].orders[0].place.x > 0; });
  const Sim restored(scene.setup, state_from(to_json(scene.sim().state()), scene.setup.rules()));
  EXPECT_EQ(restored.find(unit)->orders[0].back, (Vec2{-5, 1.5}));
}

TEST(OutpostMovement, AGroupSettlesRoundItsGoalAndStandsStill) {
  Scene scene(40, 20);
  const Ids group = scene.put_block("rifleman", {1, 6}, {8, 6});
  scene.send(Verb::move, group, {24, 10});
  scene.play_until_still(20 * seconds);
  EXPECT_LE(scene.worst_overlap(), 0.2);
  EXPECT_LT(scene.furthest_from(group, {24, 10}), 5);
  const Vec2 before = scene[group[7]].position;
  scene.run().advance(seconds);
  EXPECT_EQ(scene[group[7]].position, before);
}

TEST(OutpostMovement, AGroupFilesThroughANarrowPass) {
  Scene scene = scene_with_pass(1);
  const Ids group = scene.put_block("rifleman", {12, 2}, {6, 4});
  scene.send(Verb::move, group, {32, 4});
  scene.play_until_still(30 * seconds);
  EXPECT_LT(scene.furthest_from(group, {32, 4}), 4);
  EXPECT_LE(scene.worst_overlap(), 0.2);
}

TEST(OutpostMovement, GroupsThatMeetHeadOnInAPassBothGetThrough) {
  for (const int gap : {1, 2, 4}) {
    Scene scene = scene_with_pass(gap);
    const Cell size{gap == 1 ? 2 : 4, 4};
    const Ids west = scene.put_block("rifleman", {18 - size.x, 6}, size);
    const Ids east = scene.put_block("rifleman", {26, 6}, size);
    scene.send(Verb::move, west, {32, 8});
    scene.send(Verb::move, east, {12, 8});
    scene.play_until_still(45 * seconds);
    EXPECT_LT(scene.furthest_from(west, {32, 8}), 4) << gap;
    EXPECT_LT(scene.furthest_from(east, {12, 8}), 4) << gap;
  }
}

TEST(OutpostMovement, IdleFriendsMakeWay) {
  Scene scene = scene_with_pass(1);
  const int walker = scene.put("rifleman", 17.5, 7.5);
  scene.put_block("rifleman", {20, 7}, {3, 1});
  scene.send(Verb::move, {walker}, {30.5, 7.5});
  scene.play_until_still(15 * seconds);
  EXPECT_LT(distance(scene[walker].position, {30.5, 7.5}), 0.1);
}

TEST(OutpostMovement, UnitsOnHoldAreWalkedRound) {
  Scene scene(16, 16);
  const int walker = scene.put("rifleman", 2.5, 7.5);
  const Ids wall = scene.put_block("rifleman", {7, 4}, {1, 7});
  scene.send(Verb::hold, wall, {});
  scene.send(Verb::move, {walker}, {12.5, 7.5});
  scene.play_until_still(10 * seconds);
  EXPECT_LT(distance(scene[walker].position, {12.5, 7.5}), 0.1);
  for (const int id : wall) EXPECT_EQ(scene[id].position, scene.setup.things[id - 1].position);
}

TEST(OutpostMovement, APassThatIsHeldIsLeftForAnother) {
  Scene scene = scene_with_pass(1);
  scene.setup.terrain[2] = std::string(44, '.');
  const int walker = scene.put("rifleman", 17.5, 7.5);
  const int sentry = scene.put("rifleman", 22.5, 7.5);
  scene.send(Verb::hold, {sentry}, {});
  scene.send(Verb::move, {walker}, {30.5, 7.5});
  scene.play_until_still(15 * seconds);
  EXPECT_LT(distance(scene[walker].position, {30.5, 7.5}), 0.1);
  EXPECT_EQ(scene[sentry].position, (Vec2{22.5, 7.5}));
}

TEST(OutpostMovement, AUnitFindsANewWayWhenABuildingGoesUpAcrossItsPath) {
  Scene scene = scene_with_pass(2);
  scene.setup.terrain[0] = std::string(44, '.');
  const int walker = scene.put("rifleman", 10.5, 8);
  const int builder = scene.put("worker", 24.5, 7.5);
  scene.send(Verb::move, {walker}, {30.5, 8});
  scene.run().advance(10);
  ASSERT_EQ(scene.build(builder, "depot", {22.5, 8}), Refusal::none);
  scene.play_until(12 * seconds, [&] { return scene[walker].orders.empty(); });
  EXPECT_EQ(scene.count(Happening::broke_ground), 1);
  EXPECT_LT(distance(scene[walker].position, {30.5, 8}), 0.1);
}

}  // namespace
}  // namespace quarters::outpost::scenes
