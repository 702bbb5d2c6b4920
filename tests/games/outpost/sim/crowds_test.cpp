#include "core/hash.hpp"
#include "games/outpost/sim/movement/marching.hpp"
#include "games/outpost/sim/scene.hpp"
#include "support/outpost_scenes.hpp"

namespace quarters::outpost::scenes {
namespace {

// Checking every pair in every tick would take most of the time of these tests.
constexpr int ticks_between_checks = 8;

void begin(Scene& scene, const armies::Drill& drill) {
  scene.setup = drill.setup;
  for (const Command& order : drill.orders) ASSERT_EQ(scene.give(order), Refusal::none);
}

void expect_all_through(const armies::Drill& drill, int most_seconds) {
  Scene scene(1, 1);
  begin(scene, drill);
  const armies::Timeline timeline =
      armies::timeline_of(scene.sim(), drill, (most_seconds + 25) * seconds, [&] {
        if (scene.run().tick() % ticks_between_checks == 0) {
          scene.play_a_tick();
        } else {
          scene.run().advance();
        }
      });
  ASSERT_TRUE(timeline.all_past && timeline.all_still);
  EXPECT_LE(timeline.all_past, most_seconds * seconds);
  EXPECT_LE(timeline.all_still, timeline.all_past.value_or(0) + 25 * seconds);
  EXPECT_LE(scene.worst_overlap(), 0.2);
  for (const Command& order : drill.orders)
    EXPECT_LT(scene.furthest_from(order.units, order.place), 2 + 0.6 * std::sqrt(order.units.size()));
}

TEST(OutpostCrowds, TwoHundredFileThroughAPassOfTwoTilesAndSettle) {
  if (test::is_slow_build) GTEST_SKIP() << "armies this large need an optimised build";
  expect_all_through(armies::through_a_pass(), 45);
}

TEST(OutpostCrowds, AHundredFromEachSideGetThroughAPassOfFourTiles) {
  if (test::is_slow_build) GTEST_SKIP() << "armies this large need an optimised build";
  for (int arrangement = 0; arrangement < armies::head_on_arrangements; ++arrangement) {
    SCOPED_TRACE(arrangement);
    expect_all_through(armies::head_on(arrangement), 90);
  }
}

int ticks_until_past(const armies::Drill& drill) {
  Scene scene(1, 1);
  begin(scene, drill);
  const armies::Timeline timeline =
      armies::timeline_of(scene.sim(), drill, 60 * seconds, [&] { scene.run().advance(); });
  EXPECT_TRUE(timeline.all_still);
  EXPECT_LT(scene.furthest_from(drill.orders[0].units, {70, 20}), 11);
  return timeline.all_past.value_or(0);
}

TEST(OutpostCrowds, ALargeArmyIsThroughSoonerWithASecondPass) {
  if (test::is_slow_build) GTEST_SKIP() << "armies this large need an optimised build";
  EXPECT_LT(ticks_until_past(armies::through_two_passes()),
            0.75 * ticks_until_past(armies::through_a_pass()));
}

TEST(OutpostCrowds, GapsThatAnArmyCrossesAslantInAThinWallArePassesToo) {
  if (test::is_slow_build) GTEST_SKIP() << "armies this large need an optimised build";
  armies::Drill drill = armies::walled(0, 1);
  drill.fill({armies::pass_begins, 12}, {1, 2}, '.');
  drill.send(armies::block_of({18, 15}, {20, 10}), {70, 20});
  const int with_one = ticks_until_past(drill);
  drill.fill({armies::pass_begins, 27}, {1, 2}, '.');
  EXPECT_LT(ticks_until_past(drill), 0.75 * with_one);
}

TEST(OutpostCrowds, OnlyAnArmyThatWouldFillTheNearerPassTakesTheOtherToo) {
  for (const int rows : {2, 10}) {
    Scene scene(1, 1);
    armies::Drill drill(armies::through_two_passes().setup.terrain);
    drill.send(armies::block_of({28, 20 - rows / 2}, {12, rows}), {70, 20});
    begin(scene, drill);
    scene.run().advance(2);
    const auto goes_south = [&](const Thing& unit) {
      const nav::Path route = route_ahead(scene.sim().state(), unit);
      return std::any_of(route.begin(), route.end(), [](Vec2 point) { return point.y > 30; });
    };
    const auto count = std::count_if(scene.sim().things().begin(), scene.sim().things().end(), goes_south);
    EXPECT_EQ(count > 0, rows == 10);
    EXPECT_LT(count, 12 * rows / 2);
  }
}

TEST(OutpostCrowds, OneSideBacksOutOfAPassOfOneTile) {
  const Cell size = test::is_slow_build ? Cell{2, 3} : Cell{5, 8};
  armies::Drill drill = armies::walled(1, 8);
  drill.send(armies::block_of({44 - size.x, 18}, size), {64, 20});
  drill.send(armies::block_of({56, 18}, size), {36, 20});
  expect_all_through(drill, 60);
}

TEST(OutpostCrowds, GroupsThatGoTheSameWayShareAPassAndNeitherBacksOut) {
  armies::Drill drill = armies::walled(2, 4);
  drill.send(armies::block_of({43, 8}, {3, 8}), {80, 26});
  drill.send(armies::block_of({43, 24}, {3, 8}), {80, 14});
  Scene scene(1, 1);
  begin(scene, drill);
  scene.play_until(15 * seconds, [&] {
    for (const Thing& unit : scene.sim().things()) EXPECT_FALSE(unit.route.yield.is_on());
    return armies::is_past(scene.sim(), drill);
  });
}

TEST(OutpostCrowds, AGroupKeepsItsShapeAndItsSlowestPaceInTheOpen) {
  Scene scene(60, 50);
  Ids group = scene.put_block("rifleman", {2, 2}, {5, 3});
  group.push_back(scene.put("worker", 8.5, 5.5));
  scene.send(Verb::move, group, {50, 40});
  scene.run().advance(8 * seconds);
  const auto way_gone = [&](int id) { return scene[id].position - scene.setup.things[id - 1].position; };
  EXPECT_NEAR(length(way_gone(1)), 8 * seconds * 0.125, 0.01);
  for (const int id : group) EXPECT_LT(distance(way_gone(id), way_gone(1)), 0.01) << id;
}

TEST(OutpostCrowds, AGroupSharesOnePathAndRoundsACornerAbreast) {
  Scene scene(60, 50);
  scene.rock(0, 24, 30, 26);
  const Ids line = scene.put_block("rifleman", {2, 12}, {1, 8});
  scene.send(Verb::move, line, {38, 46});
  scene.run().advance();
  ASSERT_EQ(scene.sim().state().marches.size(), 1U);
  EXPECT_EQ(scene.sim().state().marches[0].columns.size(), 1U);
  const nav::Path inner = route_ahead(scene.sim().state(), scene[line.back()]);
  const nav::Path outer = route_ahead(scene.sim().state(), scene[line.front()]);
  EXPECT_LT(distance(inner.front(), {30, 24}), 1);
  EXPECT_GT(distance(outer.front(), {30, 24}), 6);
  EXPECT_LT(distance(outer.back(), {38, 46}), 2);

  scene.play_until_still(25 * seconds);
  EXPECT_LT(scene.furthest_from(line, {38, 46}), 2.5);
  scene.run().advance(seconds);
  EXPECT_THAT(scene.sim().state().marches, testing::IsEmpty());
}

TEST(OutpostCrowds, AGroupPartsRoundASmallRock) {
  Scene scene(50, 24);
  scene.rock(20, 11, 2, 2);
  const Ids line = scene.put_block("rifleman", {2, 7}, {1, 10});
  scene.send(Verb::move, line, {46, 12});
  scene.play_until(10 * seconds, [&] { return scene[line[4]].position.x > 21; });
  EXPECT_LT(scene[line.front()].position.y, 11);
  EXPECT_GT(scene[line.back()].position.y, 13);
}

TEST(OutpostCrowds, ScatteredUnitsGatherAndThoseCutOffComeAsNearAsTheyCan) {
  Scene scene(40, 20);
  scene.rock(30, 0, 1, 20);
  Ids near = scene.put_block("rifleman", {1, 1}, {3, 2});
  for (const int id : scene.put_block("rifleman", {25, 16}, {3, 2})) near.push_back(id);
  near.push_back(scene.put("rifleman", 1.5, 18.5));
  const Ids cut_off = scene.put_block("rifleman", {37, 1}, {2, 2});
  Ids all = near;
  all.insert(all.end(), cut_off.begin(), cut_off.end());
  scene.send(Verb::move, all, {15, 10});
  scene.play_until_still(10 * seconds);
  EXPECT_LT(scene.furthest_from(near, {15, 10}), 3);
  EXPECT_LT(scene.furthest_from(cut_off, {31, 10}), 2.5);
}

TEST(OutpostCrowds, AGroupTakesQueuedOrdersAndPatrolsRoundACorner) {
  Scene scene(24, 20);
  scene.rock(10, 0, 3, 13);
  const Ids group = scene.put_block("rifleman", {1, 8}, {3, 2});
  scene.send(Verb::move, group, {4, 3});
  scene.send(Verb::patrol, group, {19, 3}, true);
  for (const Vec2 place : {Vec2{4, 3}, {19, 3}, {4, 3}, {19, 3}}) {
    EXPECT_LT(scene.play_until(12 * seconds, [&] { return scene.furthest_from(group, place) < 4; }),
              12 * seconds);
  }
}

// The first pass is the nearer; the second is along the top edge.
Scene scene_with_two_passes() {
  Scene scene(40, 20);
  scene.rock(20, 2, 4, 10);
  scene.rock(20, 14, 4, 6);
  return scene;
}

TEST(OutpostCrowds, AGroupFindsANewWayWhenABuildingGoesUpAcrossItsPath) {
  Scene scene = scene_with_two_passes();
  const Ids group = scene.put_block("rifleman", {4, 11}, {3, 4});
  const int builder = scene.put("worker", 24.5, 12.5);
  scene.send(Verb::move, group, {33, 13});
  scene.run().advance(seconds);
  ASSERT_EQ(scene.build(builder, "depot", {22.5, 13}), Refusal::none);
  scene.play_until(20 * seconds, [&] { return scene.furthest_from(group, {33, 13}) < 3; });
  EXPECT_EQ(scene.count(Happening::broke_ground), 1);
}

TEST(OutpostCrowds, AGroupGoesOnToItsPlaceWhenTheWayOpens) {
  Scene scene = scene_with_two_passes();
  scene.rock(20, 0, 4, 2);
  const Ids group = scene.put_block("rifleman", {4, 11}, {3, 2});
  scene.build(scene.put("worker", 24.5, 12.5), "depot", {22.5, 13});
  scene.play_until(Happening::broke_ground, seconds);
  const int depot = scene.events.back().thing;
  scene.send(Verb::move, group, {33, 13});
  scene.run().advance(seconds);
  scene.give({.verb = Verb::cancel, .building = depot});
  scene.play_until_still(15 * seconds);
  EXPECT_LT(scene.furthest_from(group, {33, 13}), 2.5);
}

TEST(OutpostCrowds, AGroupLeavesAPassThatIsHeldForAnother) {
  Scene scene = scene_with_two_passes();
  const Ids group = scene.put_block("rifleman", {12, 11}, {2, 3});
  const Ids sentries = scene.put_block("rifleman", {21, 12}, {1, 2});
  scene.send(Verb::hold, sentries, {});
  scene.send(Verb::move, group, {33, 13});
  scene.play_until_still(30 * seconds);
  EXPECT_LT(scene.furthest_from(group, {33, 13}), 3);
  for (const int id : sentries) EXPECT_EQ(scene[id].position, scene.setup.things[id - 1].position);
}

TEST(OutpostCrowds, EnemiesBlockAndAreNeverPushed) {
  Scene scene(20, 2, 2);
  const Ids group = scene.put_block("worker", {2, 0}, {2, 2});
  const Ids enemies = scene.put_block("worker", {10, 0}, {1, 2}, 1);
  scene.give({.verb = Verb::hold, .units = enemies}, 1);
  scene.send(Verb::move, group, {18, 1});
  scene.run().advance(4 * seconds);
  for (const int id : group) EXPECT_LT(scene[id].position.x, 10.5);
  for (const int id : enemies) EXPECT_EQ(scene[id].position, scene.setup.things[id - 1].position);
}

TEST(OutpostCrowds, AnOrderToAPlaceOutOfReachIsPlannedLikeAnyOther) {
  const auto routes_to = [](Vec2 place) {
    Scene scene = scene_with_two_passes();
    scene.rock(34, 0, 1, 20);
    const Ids group = scene.put_block("rifleman", {4, 4}, {3, 3});
    scene.send(Verb::move, group, place);
    scene.run().advance();
    std::vector<nav::Path> routes;
    for (const int id : group) routes.push_back(route_ahead(scene.sim().state(), scene[id]));
    return routes;
  };
  const std::vector<nav::Path> routes = routes_to({38, 10.5});
  EXPECT_THAT(routes, testing::Each(testing::Not(testing::IsEmpty())));
  EXPECT_EQ(routes, routes_to({33.625, 10.5}));
}

TEST(OutpostCrowds, SearchesThatDoNotFitInATickGoOnFromARestoredState) {
  armies::Drill drill(300, 12);
  for (const Cell tile : armies::block_of({0, 0}, {12, 12}))
    drill.send(std::array{tile}, {299.5 - tile.x, tile.y + 0.5});
  Sim sim(drill.setup);
  drill.give_orders(sim);
  Report<Event> report;
  const auto all_walk = [&] {
    return std::all_of(sim.things().begin(), sim.things().end(),
                       [](const Thing& unit) { return unit.activity == Activity::walking; });
  };
  sim.step(report);
  EXPECT_FALSE(all_walk());
  Sim restored(drill.setup, state_from(to_json(sim.state()), drill.setup.rules()));
  for (int tick = 0; tick < 4; ++tick) {
    sim.step(report);
    restored.step(report);
  }
  EXPECT_TRUE(all_walk());
  EXPECT_EQ(hash_of(restored.state()), hash_of(sim.state()));
}

}  // namespace
}  // namespace quarters::outpost::scenes
