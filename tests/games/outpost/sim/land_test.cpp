#include "games/outpost/sim/field.hpp"

namespace quarters::outpost::scenes {
namespace {

TEST(OutpostHighGround, IsNotSeenFromBelowButSeesDown) {
  Field field(true);
  field.raise_from(20);
  const int low = field.put("medic", 18.5, 10);
  const int high = field.put("medic", 22.5, 10, 1);
  const int flyer = field.put("ferry", 22.5, 12, 1);
  EXPECT_FALSE(field.sees(high));
  EXPECT_TRUE(field.sees(low, 1));
  EXPECT_TRUE(field.sees(flyer));
  EXPECT_FALSE(field.sim().known_to(0).is_explored({21, 10}));

  field.send(Verb::move, {low}, {20.5, 10});
  field.play_until(3 * seconds, [&] { return field.sees(high); });
}

TEST(OutpostHighGround, HasTwoLevelsAndAFlyerSeesBoth) {
  Field field(true);
  field.raise_from(20);
  field.raise_from(24, '2');
  field.put("medic", 21.5, 10);
  const int top = field.put("medic", 25.5, 10, 1);
  const int flyer = field.put("ferry", 5, 10);
  EXPECT_FALSE(field.sees(top));
  field.send(Verb::move, {flyer}, {19, 10});
  field.play_until(10 * seconds, [&] { return field.sees(top); });
}

double first_shot_at(std::string_view victim, std::string_view shooter, double from_x, double at_x) {
  Field field;
  field.mod(with_dummies);
  field.raise_from(20);
  field.put(shooter, from_x, 10);
  const int target = field.put(victim, at_x, 10, 1);
  field.play_until(Happening::shot, 2 * seconds);
  return field.lost_by(target);
}

TEST(OutpostHighGround, TakesLessFromBelowUnlessEitherFlies) {
  const double full = first_shot_at("dummy", "rifleman", 15, 18);
  EXPECT_NEAR(first_shot_at("dummy", "rifleman", 18, 21), full * table().uphill_damage, 1e-9);
  EXPECT_LT(table().uphill_damage, 1);
  EXPECT_EQ(first_shot_at("dummy", "rifleman", 21, 18), full);
  EXPECT_EQ(first_shot_at("kite", "rifleman", 18, 21), first_shot_at("kite", "rifleman", 15, 18));
  EXPECT_EQ(first_shot_at("dummy", "kestrel", 18, 21), first_shot_at("dummy", "kestrel", 15, 18));
}

TEST(OutpostHighGround, BadHeightsAreNamed) {
  const auto error_in = [](std::string_view heights) {
    return test::error_of([&] {
      return read_setup<Sim>(
          format(R"({{"game": "outpost", "terrain": ["...", "..."], "heights": {}}})", heights), "m");
    });
  };
  EXPECT_EQ(error_in(R"(["012", "210"])"), "no error");
  EXPECT_THAT(error_in(R"(["012"])"), testing::HasSubstr("m: heights: it must be as large as the terrain"));
  EXPECT_THAT(error_in(R"(["012", "00"])"), testing::HasSubstr("heights[1]"));
  EXPECT_THAT(error_in(R"(["012", "030"])"), testing::HasSubstr("heights[1]: unknown letter \"3\""));
}

TEST(OutpostObstacles, AreLeftAloneUntilOrderedAndThenOpenTheWay) {
  Field field;
  field.rock(20, 0, 2, 10);
  field.rock(20, 12, 2, 18);
  const int rubble = field.put("rubble", 21, 11);
  field.hurt_the_last(40);
  const int tank = field.put("tank", 17, 11);
  field.run().advance(2 * seconds);
  EXPECT_EQ(field.count(Happening::shot), 0);

  EXPECT_EQ(field.aim(Verb::attack, {tank}, rubble), Refusal::none);
  field.send(Verb::move, {tank}, {30, 11}, true);
  field.play_until(20 * seconds, [&] { return field[tank].position.x > 28; });
  EXPECT_FALSE(field.is_there(rubble));
  EXPECT_EQ(field.player().score(), 0);
}

TEST(OutpostObstacles, CanBeShelledByADeployedTank) {
  Field field;
  field.grant("deploy");
  const int boulders = field.put("boulders", 20, 10);
  const int tank = field.put("tank", 10, 10);
  field.send(Verb::deploy, {tank}, {});
  field.play_until(Happening::deployed, 10 * seconds);
  field.aim(Verb::attack, {tank}, boulders);
  field.play_until(Happening::shot, seconds);
  EXPECT_GT(field.lost_by(boulders), 0);
}

TEST(OutpostTowers, GiveSightOfHighGroundToWhoeverStandsBeside) {
  Field field(true);
  field.raise_from(25);
  const int tower = field.put("watchtower", 15, 10);
  const int scout = field.put("rifleman", 10, 10);
  field.put("ferry", 15, 10);
  const int far = field.put("medic", 31, 10, 1);
  EXPECT_FALSE(field.sees(far));
  EXPECT_EQ(field.aim(Verb::attack, {scout}, tower), Refusal::bad_target);

  field.send(Verb::move, {scout}, {13.4, 10});
  field.play_until(4 * seconds, [&] { return field.sees(far); });
  field.send(Verb::move, {scout}, {5, 10});
  field.play_until(4 * seconds, [&] { return !field.sees(far); });
}

}  // namespace
}  // namespace quarters::outpost::scenes
