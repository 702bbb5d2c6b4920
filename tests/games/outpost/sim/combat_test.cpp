#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

TEST(OutpostCombat, ArmourComesOffEachHitAndRangeIsFromEdgeToEdge) {
  Scene scene(20, 6, 2);
  const int rifleman = scene.put("rifleman", 1.5, 3);
  const int depot = scene.put("depot", 15.5, 3, 1);
  scene.aim(Verb::attack, {rifleman}, depot);
  scene.play_until(Happening::shot, 100);
  EXPECT_NEAR(scene[rifleman].position.x, 14 - 4 - 0.375, 0.125);
  EXPECT_EQ(scene[depot].hp, 495);
  EXPECT_EQ(scene.play_until(Happening::shot, 100), 15);
  EXPECT_EQ(scene[depot].hp, 490);
}

TEST(OutpostCombat, ThePlayerWhoseLastBuildingFallsIsOut) {
  Scene scene(30, 12, 2);
  const Ids squad = scene.put_block("rifleman", {1, 3}, {3, 4});
  scene.put("depot", 15.5, 3, 1);
  scene.put("worker", 29.5, 11.5, 1);
  scene.send(Verb::attack, squad, {16, 4});
  EXPECT_FALSE(scene.run().result().counts);
  scene.play_until(20 * seconds, [&] { return scene.run().over(); });
  EXPECT_EQ(scene.run().result().status, Status::won);
  EXPECT_EQ(scene.run().result().score, 100);
  EXPECT_TRUE(scene.run().result().counts);
  EXPECT_THAT(scene.run().view(), testing::HasSubstr(R"("winner":0)"));
}

TEST(OutpostCombat, IdleUnitsFightAndAPlayerWithoutBuildingsFallsWithItsLastUnit) {
  Scene scene(20, 6, 2);
  scene.put("rifleman", 3.5, 2.5);
  scene.put_block("rifleman", {9, 2}, {1, 2}, 1);
  scene.play_until(10 * seconds, [&] { return scene.run().over(); });
  EXPECT_EQ(scene.run().result().status, Status::lost);
  EXPECT_FALSE(scene.run().result().counts);
  EXPECT_EQ(scene.sim().state().winner, 1);
}

TEST(OutpostCombat, AnEvenDuelIsADraw) {
  Scene scene(20, 6, 2);
  const Ids pair{scene.put("rifleman", 3.5, 2.5), scene.put("rifleman", 7.5, 2.5, 1)};
  scene.aim(Verb::attack, {pair[0]}, pair[1]);
  scene.give({.verb = Verb::attack, .units = {pair[1]}, .target = pair[0]}, 1);
  scene.play_until(10 * seconds, [&] { return scene.run().over(); });
  EXPECT_EQ(scene.sim().state().winner, std::nullopt);
  EXPECT_EQ(scene.count(Happening::died), 2);
}

TEST(OutpostCombat, TheOthersPlayOnWhenOneOfThreeIsOut) {
  Scene scene(40, 6, 3);
  const int worker = scene.put("worker", 3.5, 2.5);
  scene.put_block("rifleman", {6, 1}, {1, 3}, 1);
  scene.put("worker", 38.5, 2.5, 2);
  scene.play_until(Happening::died, 10 * seconds);
  EXPECT_EQ(scene.run().result().status, Status::lost);
  EXPECT_FALSE(scene.run().over());
  EXPECT_EQ(scene.send(Verb::stop, {worker}, {}), Refusal::player_is_out);
}

TEST(OutpostCombat, AnIdleUnitGivesUpAChaseAndGoesBack) {
  Scene scene(50, 6, 2);
  const int guard = scene.put("rifleman", 3.5, 2.5);
  const int runner = scene.put("worker", 8.5, 2.5, 1);
  scene.run().advance(6);
  const Vec2 post = scene.setup.things[0].position;
  scene.give({.verb = Verb::move, .units = {runner}, .place = {45, 2.5}}, 1);
  scene.play_until(5 * seconds, [&] { return distance(scene[guard].position, post) > 1; });
  scene.play_until_still(15 * seconds);
  EXPECT_LT(distance(scene[guard].position, post), 0.01);
}

TEST(OutpostCombat, HoldFiresWithoutMovingAndMoveDoesNotFire) {
  Scene scene(30, 8, 2);
  const int sentry = scene.put("rifleman", 12.5, 1.5);
  const int passer = scene.put("rifleman", 1.5, 5.9, 1);
  scene.send(Verb::hold, {sentry}, {});
  scene.give({.verb = Verb::move, .units = {passer}, .place = {28, 5.9}}, 1);
  scene.play_until_still(15 * seconds);
  EXPECT_EQ(scene[sentry].position, (Vec2{12.5, 1.5}));
  EXPECT_EQ(scene[sentry].hp, 40);
  EXPECT_LT(scene[passer].hp, 40);
}

TEST(OutpostCombat, WorkersSpreadRoundWhatTheyAttack) {
  Scene scene(20, 12, 2);
  const Ids gang = scene.put_block("worker", {1, 4}, {2, 4});
  const int depot = scene.put("depot", 10.5, 6, 1);
  scene.aim(Verb::attack, gang, depot);
  scene.play_until(10 * seconds, [&] {
    return std::all_of(gang.begin(), gang.end(),
                       [&](int id) { return scene[id].activity == Activity::fighting; });
  });
  EXPECT_LT(scene[depot].hp, 500);
}

// The attackers come in a narrow column from the west. Returns where they stand, from their victim.
std::vector<Vec2> stands_of(std::string_view kind, Cell column) {
  Scene scene(30, 20, 2);
  const Ids gang = scene.put_block(kind, {1, 9}, column);
  const int victim = scene.put("worker", 20, 10.5, 1);
  // Neither side may fall before all have found a place.
  scene.mod(format(R"({{"kinds": [{{"name": "worker", "hp": 1e5}}, {{"name": "{}", "hp": 1e5}}]}})", kind));
  Sim sim(scene.setup);
  Report<Event> report;
  sim.apply(1, {.verb = Verb::hold, .units = {victim}}, report);
  sim.apply(0, {.verb = Verb::attack, .units = gang, .target = victim}, report);
  for (int tick = 0; tick < 12 * seconds; ++tick) sim.step(report);
  std::vector<Vec2> stands;
  for (const int id : gang) {
    if (sim.find(id)->activity == Activity::fighting)
      stands.push_back(sim.find(id)->position - Vec2{20, 10.5});
  }
  return stands;
}

TEST(OutpostCombat, MeleeUnitsSurroundAUnit) {
  const std::vector<Vec2> stands = stands_of("worker", {3, 2});
  EXPECT_EQ(stands.size(), 6U);
  for (const Vec2 side : {Vec2{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
    EXPECT_TRUE(
        std::any_of(stands.begin(), stands.end(), [&](Vec2 stand) { return dot(stand, side) > 0.3; }));
  }
}

TEST(OutpostCombat, RangedUnitsSpreadIntoAnArc) {
  const std::vector<Vec2> stands = stands_of("rifleman", {7, 2});
  EXPECT_EQ(stands.size(), 14U);
  for (const Vec2 stand : stands) {
    EXPECT_NEAR(length(stand), 4.65, 0.15);
    EXPECT_LT(stand.x, 1);
  }
}

TEST(OutpostCombat, AnEnemyOutOfReachIsGivenUp) {
  Scene scene(20, 6, 2);
  scene.rock(6, 0, 6, 6);
  const int rifleman = scene.put("rifleman", 1.5, 2.5);
  scene.aim(Verb::attack, {rifleman}, scene.put("worker", 12.5, 2.5, 1));
  scene.play_until_still(5 * seconds);
  EXPECT_EQ(scene[rifleman].position.x, 5.625);
  EXPECT_EQ(scene.count(Happening::shot), 0);
}

}  // namespace
}  // namespace quarters::outpost::scenes
