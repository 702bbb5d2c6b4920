// How units that are larger than a tile, and those that fly, get about.

#include "core/hash.hpp"
#include "games/outpost/sim/scene.hpp"
#include "support/outpost_scenes.hpp"

namespace quarters::outpost::scenes {
namespace {

Scene scene_of_today(int width, int height, int players = 1) {
  return {width, height, players, game_info.version};
}

// Two tiles apart.
Ids put_spaced(Scene& scene, std::string_view name, Vec2 first, Cell size, int player = 0) {
  Ids ids;
  for (const Cell step : armies::block_of({0, 0}, size))
    ids.push_back(scene.put(name, first.x + 2 * step.x, first.y + 2 * step.y, player));
  return ids;
}

Ids joined(Ids some, const Ids& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

double least_gap(Scene& scene, const Ids& units) {
  double least = std::numeric_limits<double>::infinity();
  for (const int one : units) {
    for (const int other : units)
      least = one < other ? std::min(least, gap_between(scene[one], scene[other])) : least;
  }
  return least;
}

// A wall with a gap of one tile straight ahead, and one of two tiles to the south.
Scene scene_with_both_gaps() {
  Scene scene = scene_of_today(44, 24);
  scene.rock(20, 0, 3, 6);
  scene.rock(20, 7, 3, 11);
  scene.rock(20, 20, 3, 4);
  return scene;
}

TEST(OutpostLargeUnits, TakeTheGapOfTwoTilesAndStopBeforeOneOfOne) {
  for (const double radius : {0.51, 0.8, 0.95}) {
    for (const bool is_open : {true, false}) {
      Scene scene = scene_with_both_gaps();
      if (!is_open) scene.rock(20, 18, 3, 1);
      scene.mod(format(R"({{"kinds": [{{"name": "brute", "radius": {}}}]}})", radius));
      const int brute = scene.put("brute", 14, 6.5);
      scene.send(Verb::move, {brute}, {30, 6.5});
      scene.play_until_still(15 * seconds);
      EXPECT_NEAR(scene[brute].position.x, is_open ? 30 : 20 - radius, 0.01) << radius;
      EXPECT_NEAR(scene[brute].position.y, 6.5, 0.5);
    }
  }
}

TEST(OutpostLargeUnits, AMixedGroupTakesTheGapsThatFitAndSettlesTogether) {
  Scene scene = scene_with_both_gaps();
  const Ids large = put_spaced(scene, "brute", {4, 4}, {2, 3});
  const Ids all = joined(large, scene.put_block("mite", {8, 3}, {4, 6}));
  scene.send(Verb::move, all, {34, 8});
  scene.play_until_still(40 * seconds);
  EXPECT_LT(scene.furthest_from(all, {34, 8}), 6);
  EXPECT_LE(scene.worst_overlap(), 0.2);
}

TEST(OutpostLargeUnits, AMixedGroupKeepsThePaceOfItsSlowestInTheOpen) {
  Scene scene = scene_of_today(70, 20);
  const Ids all = joined({scene.put("obelisk", 4, 10), scene.put("seraph", 5, 10)},
                         scene.put_block("lancer", {6, 9}, {1, 3}));
  scene.send(Verb::move, all, {66, 10});
  scene.run().advance(10 * seconds);
  for (const int id : all) {
    EXPECT_NEAR(distance(scene[id].position, scene.setup.things[id - 1].position),
                10 * seconds * scene.kind("obelisk").speed, 0.3);
  }
}

TEST(OutpostLargeUnits, GroupsThatMeetHeadOnInAGapBothGetThrough) {
  for (const char* other : {"brute", "mite"}) {
    Scene scene = scene_with_both_gaps();
    scene.rock(20, 6, 3, 1);
    const Ids west = put_spaced(scene, "brute", {14, 17}, {2, 2});
    const Ids east = put_spaced(scene, other, {27, 17}, {2, 3});
    scene.send(Verb::move, west, {36, 19});
    scene.send(Verb::move, east, {8, 19});
    scene.play_until_still(45 * seconds);
    EXPECT_LT(scene.furthest_from(west, {36, 19}), 4) << other;
    EXPECT_LT(scene.furthest_from(east, {8, 19}), 4) << other;
  }
}

// Thirty at random, a quarter of them large, in a box of 12 by 16 tiles.
Ids put_mixed(Scene& scene, nav::Grid& free, Cell corner, Random& random) {
  Ids ids;
  for (int index = 0; index < 30; ++index) {
    const bool is_large = random.below(100) < 25;
    const double side = is_large ? 2 : 1;
    for (int tries = 0; tries < 200; ++tries) {
      const Rect box{1.0 * corner.x + random.below(12), 1.0 * corner.y + random.below(16), side, side};
      if (!free.all_open(box)) continue;
      free.set_all_open(box, false);
      ids.push_back(scene.put(is_large         ? "brute"
                              : index % 2 == 1 ? "mite"
                                               : "tank",
                              box.centre().x, box.centre().y));
      break;
    }
  }
  return ids;
}

TEST(OutpostLargeUnits, MixedArmiesCrossEachOtherAmongRocksWithoutJamming) {
  if (test::is_slow_build) GTEST_SKIP() << "armies this large need an optimised build";
  int jams = 0;
  for (int seed = 1; seed <= 40; ++seed) {
    Random random(seed);
    Scene scene = scene_of_today(50, 36);
    scene.setup.terrain = armies::strewn({50, 36}, 45, 6, random);
    nav::Grid free = Terrain(scene.setup.terrain).walkable();
    const Ids west = put_mixed(scene, free, {0, 10}, random);
    const Ids east = put_mixed(scene, free, {36, 10}, random);
    scene.send(Verb::move, west, {44, 18});
    scene.send(Verb::move, east, {6, 18});
    do {
      scene.run().advance(seconds);
    } while (!armies::is_at_rest(scene.sim()) && scene.run().tick() < 110 * seconds);
    jams += armies::is_at_rest(scene.sim()) ? 0 : 1;
  }
  EXPECT_LE(jams, 1);
}

TEST(OutpostLargeUnits, RingABuildingAndAUnit) {
  for (const char* kind : {"headquarters", "brute"}) {
    Scene scene = scene_of_today(30, 20, 2);
    scene.mod(R"({"kinds": [{"name": "brute", "weapon": {"damage": 1}}]})");
    const Ids brutes = put_spaced(scene, "brute", {3, 8}, {2, 2});
    const int target = scene.put(kind, 18, 9.5, 1);
    scene.give({.verb = Verb::hold, .units = {target}}, 1);
    scene.aim(Verb::attack, brutes, target);
    scene.play_until(15 * seconds, [&] {
      return std::all_of(brutes.begin(), brutes.end(),
                         [&](int id) { return scene[id].activity == Activity::fighting; });
    });
  }
}

TEST(OutpostLargeUnits, ComeOutOnlyWhereTheyFitAndStepOffASite) {
  Scene scene = scene_of_today(24, 16);
  scene.setup.players[0].gas = 1000;
  // Three sides of the foundry have a lane of one tile.
  scene.rock(0, 5, 6, 1);
  const int foundry = scene.put("foundry", 3, 2.5);
  scene.put("beacon", 9, 1);
  scene.put("aerie", 12.5, 1.5);
  scene.put("sanctum", 20, 12.5);
  const int tender = scene.put("tender", 9.5, 6.5);
  ASSERT_EQ(scene.train(foundry, "obelisk"), Refusal::none);
  scene.play_until(Happening::trained, 70 * seconds);
  const int obelisk = scene.events.back().thing;
  EXPECT_GT(scene[obelisk].position.x, 5.5);
  scene.send(Verb::move, {obelisk}, {12.7, 7.7});
  scene.play_until_still(10 * seconds);
  ASSERT_EQ(scene.build(tender, "beacon", {11, 6}), Refusal::none);
  scene.play_until(Happening::broke_ground, 6 * seconds);
  EXPECT_TRUE(scene.sim().world().ground_for(scene[obelisk].row()).fits(scene[obelisk].position));
}

TEST(OutpostLargeUnits, CannotStartOrBeLoadedInALaneOfOneTile) {
  Scene scene = scene_with_both_gaps();
  scene.put("brute", 19.5, 6.5);
  EXPECT_NEAR(scene[1].position.x, 19.2, 1e-9);
  State state = scene.sim().state();
  state.things[0].position = scene.setup.things[0].position = {21.5, 6.5};
  EXPECT_THAT(test::error_of([&] { return Sim(scene.run().setup(), state); }),
              testing::HasSubstr("is not on free ground"));
  EXPECT_THAT(test::error_of([&] { return test::open_as<Match>(write_setup<Sim>(scene.setup)); }),
              testing::HasSubstr("needs a gap of two tiles"));
}

TEST(OutpostLargeUnits, NeverStandInAnythingAmongRocksBuildingsAndRandomOrders) {
  for (int seed = 1; seed <= (test::is_slow_build ? 1 : 10); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Scene scene = scene_of_today(32, 24);
    scene.setup.fog = true;
    scene.setup.terrain = armies::strewn({32, 24}, 14, 3, random);
    for (int y = 0; y < 10; ++y) scene.setup.terrain[y].replace(0, 10, 10, '.');
    scene.setup.players[0].minerals = 100'000;
    const Ids builders = scene.put_block("tender", {0, 9}, {3, 1});
    const Ids all = joined(
        joined(put_spaced(scene, "brute", {1, 1}, {3, 2}), put_spaced(scene, "zeppelin", {1, 1}, {2, 1})),
        scene.put_block("rifleman", {0, 5}, {6, 2}));
    for (int tick = 0; tick < (test::is_slow_build ? 200 : 900); ++tick) {
      const Vec2 place{random.real(0, 32), random.real(0, 24)};
      Ids some = all;
      std::erase_if(some, [&](int /*id*/) { return random.below(2) == 0; });
      if (tick % 60 == 0) scene.send(random.below(2) == 0 ? Verb::move : Verb::attack, some, place);
      if (tick % 40 == 0)
        scene.build(builders[random.below(3)], "beacon", scene[all[random.below(6)]].position);
      ASSERT_TRUE(scene.play_a_tick());
    }
    scene.send(Verb::stop, joined(all, builders), {});
    scene.play_until_still(15 * seconds);
    EXPECT_EQ(hash_of(Sim(scene.run().setup(), scene.sim().state()).state()), hash_of(scene.sim().state()));
  }
}

TEST(OutpostLargeUnits, InACrushBehindOneThatHoldsALaneEveryOrderEnds) {
  if (test::is_slow_build) GTEST_SKIP() << "minutes of a crowd need an optimised build";
  Scene scene = scene_with_both_gaps();
  const int sentry = scene.put("brute", 21.5, 19);
  const Ids all =
      joined(put_spaced(scene, "brute", {12, 17}, {3, 2}), scene.put_block("mite", {6, 16}, {4, 4}));
  scene.send(Verb::hold, {sentry}, {});
  scene.send(Verb::move, all, {34, 19});
  scene.play_until_still(130 * seconds);
  for (const int id : all) EXPECT_EQ(scene[id].position.x > 23, scene[id].kind->name == "mite") << id;
}

TEST(OutpostFlight, GoesStraightOverRockBuildingsAndUnitsAndStaysOnTheMap) {
  Scene scene = scene_of_today(30, 10, 2);
  scene.rock(8, 0, 3, 10);
  scene.put("depot", 14.5, 5, 1);
  const int medic = scene.put("medic", 20, 5, 1);
  const int ferry = scene.put("ferry", 2, 5);
  scene.send(Verb::move, {ferry}, {50, 5});
  scene.run().advance(100);
  EXPECT_LT(distance(scene[ferry].position, {2 + 100 * scene.kind("ferry").speed, 5}), 1e-6);
  scene.play_until_still(5 * seconds);
  EXPECT_EQ(scene[ferry].position, (Vec2{29.5, 5}));
  EXPECT_EQ(scene[medic].position, (Vec2{20, 5}));
}

TEST(OutpostFlight, BlocksNeitherALaneNorASite) {
  Scene scene = scene_with_both_gaps();
  const Ids zeppelins{scene.put("zeppelin", 21.5, 6.5), scene.put("zeppelin", 27.5, 6)};
  const int worker = scene.put("worker", 16.5, 6.5);
  scene.send(Verb::hold, zeppelins, {});
  ASSERT_EQ(scene.build(worker, "depot", {27.5, 6}), Refusal::none);
  scene.play_until(Happening::broke_ground, 3 * seconds);
  for (const int id : zeppelins) EXPECT_EQ(scene[id].position, scene.setup.things[id - 1].position);
}

TEST(OutpostFlight, AGroupTakesSpotsOverAnyLand) {
  for (const char* kind : {"hornet", "zeppelin"}) {
    Scene scene = scene_of_today(40, 24);
    scene.rock(24, 4, 16, 16);
    const Ids flock = put_spaced(scene, kind, {2, 8}, {3, 4});
    scene.send(Verb::move, flock, {32, 12});
    scene.play_until_still(25 * seconds);
    EXPECT_LT(scene.furthest_from(flock, {32, 12}), 5 * scene.kind(kind).radius);
    EXPECT_GT(least_gap(scene, flock), -0.06);
  }
}

TEST(OutpostFlight, ThoseOnOneSpotDriftApartAndComeToRest) {
  for (const Vec2 place : {Vec2{10, 10}, {0.5, 0.5}}) {
    Scene scene = scene_of_today(20, 20);
    Ids flock;
    for (int index = 0; index < 12; ++index)
      flock.push_back(scene.put(index < 3 ? "zeppelin" : "kestrel", place.x, place.y));
    scene.run().advance(1);
    scene.play_until_still(15 * seconds);
    EXPECT_GT(least_gap(scene, flock), -0.1);
    EXPECT_LT(scene.furthest_from(flock, place), 7);
  }
}

TEST(OutpostFlight, ThoseThatFireDriftApartAndGoOnFiring) {
  Scene scene = scene_of_today(30, 20, 2);
  Ids flock;
  for (int index = 0; index < 5; ++index) flock.push_back(scene.put("kestrel", 4, 10));
  const int target = scene.put("headquarters", 20, 10.5, 1);
  for (const int id : flock) scene.aim(Verb::attack, {id}, target);
  scene.play_until(Happening::shot, 5 * seconds);
  const int cooldown = surely(scene[flock[0]].weapon()).cooldown;
  scene.run().advance(8 * cooldown - 1);
  EXPECT_GT(least_gap(scene, flock), -0.2);
  EXPECT_GE(scene.count(Happening::shot), 5 * 8 - 5);
}

TEST(OutpostPace, AColumnFollowsHasteAndGoesOnWithoutOneThatIsStunned) {
  Scene scene = scene_of_today(90, 12, 2);
  scene.setup.players[0].upgrades = {scene.upgrade("adrenaline").id};
  const Ids squad = scene.put_block("rifleman", {2, 4}, {1, 4});
  const int cantor = scene.put("cantor", 16, 9, 1);
  const auto speed_of = [&](int id) {
    scene.run().advance(seconds / 2);
    return distance(scene[id].position, scene[id].previous);
  };
  scene.send(Verb::move, squad, {88, 6});
  EXPECT_NEAR(speed_of(squad[0]), scene.kind("rifleman").speed, 1e-6);
  scene.give({.verb = Verb::use, .units = {squad[0]}, .ability = scene.ability("sprint").id});
  EXPECT_NEAR(speed_of(squad[0]), scene.kind("rifleman").speed, 1e-6);
  scene.give(
      {.verb = Verb::use, .units = {squad[1], squad[2], squad[3]}, .ability = scene.ability("sprint").id});
  EXPECT_NEAR(speed_of(squad[0]), scene[squad[0]].speed(), 1e-6);
  EXPECT_GT(scene[squad[0]].speed(), scene.kind("rifleman").speed);
  ASSERT_EQ(
      scene.give(
          {.verb = Verb::use, .units = {cantor}, .target = squad[3], .ability = scene.ability("still").id},
          1),
      Refusal::none);
  scene.play_until(3 * seconds, [&] { return scene[squad[3]].is_stunned(); });
  EXPECT_EQ(speed_of(squad[3]), 0);
  EXPECT_NEAR(speed_of(squad[0]), scene[squad[0]].speed(), 1e-6);
}

}  // namespace
}  // namespace quarters::outpost::scenes
