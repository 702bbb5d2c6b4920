#include "games/outpost/sim/field.hpp"

namespace quarters::outpost::scenes {
namespace {

class OutpostAbilities : public testing::Test, public Field {
 protected:
  OutpostAbilities() { mod(with_dummies); }

  double energy_of(int id) { return (*this)[id].powers->energy; }
  double walked_in_a_second(int id) {
    const Vec2 from = (*this)[id].position;
    run().advance(seconds);
    return distance(from, (*this)[id].position);
  }
};

TEST_F(OutpostAbilities, SprintNeedsResearch) {
  EXPECT_EQ(use("sprint", {put("rifleman", 5, 5)}), Refusal::needs_research);
}

TEST_F(OutpostAbilities, SprintTradesHealthForSpeedAndFireAndWearsOff) {
  grant("adrenaline");
  const int runner = put("rifleman", 3, 5);
  const int shooter = put("rifleman", 5, 20);
  const int wounded = put("rifleman", 3, 12);
  hurt_the_last(1);
  const int tank = put("tank", 30, 28);
  put("dummy", 8, 20, 1);
  const Effect effect = ability("sprint").effect.value_or(Effect{});
  send(Verb::move, {runner}, {58, 5});
  EXPECT_EQ(use("sprint", {runner, shooter, wounded, tank}), Refusal::none);
  EXPECT_EQ(lost_by(runner), ability("sprint").hp_cost);
  EXPECT_EQ((*this)[wounded].hp, 1);
  EXPECT_EQ(use("sprint", {runner}), Refusal::not_ready);

  play_until(Happening::shot, seconds);
  const int cooldown = kind("rifleman").weapon.value_or(Weapon{}).cooldown;
  EXPECT_EQ(play_until(Happening::shot, seconds), round_to_int(cooldown / effect.fire_rate));
  EXPECT_NEAR(walked_in_a_second(runner), seconds * kind("rifleman").speed * effect.speed, 0.01);
  play_until(effect.ticks, [&] { return (*this)[runner].powers->effects.empty(); });
  EXPECT_NEAR(walked_in_a_second(runner), seconds * kind("rifleman").speed, 0.01);
}

TEST_F(OutpostAbilities, JamDrainsEnemiesOfShieldAndEnergyButNotFriends) {
  const int ranger = put("ranger", 5, 10);
  const int ours = put("cantor", 12, 11);
  const int theirs = put("cantor", 12, 10, 1);
  const int outside = put("cantor", 18, 10, 1);
  use("jam", {ranger}, {12, 10});
  const double drained = ability("jam").drains;
  EXPECT_EQ(lost_by(theirs), std::min(drained, kind("cantor").shield));
  EXPECT_EQ(energy_of(theirs), kind("cantor").energy - drained);
  EXPECT_EQ(lost_by(ours) + lost_by(outside), 0);
  EXPECT_EQ(energy_of(ranger), kind("ranger").energy - ability("jam").energy);
}

TEST_F(OutpostAbilities, ABroadsideIsCarriedIntoRangeAndIgnoresArmour) {
  const int zeppelin = put("zeppelin", 5, 10);
  const int ours = put("dummy", 5, 12);
  const int barracks = put("barracks", 22, 10, 1);
  EXPECT_EQ(use_on("broadside", {zeppelin}, ours), Refusal::bad_target);
  EXPECT_EQ(use_on("broadside", {zeppelin}, barracks), Refusal::none);
  EXPECT_EQ(energy_of(zeppelin), kind("zeppelin").energy);
  play_until(Happening::used, 10 * seconds);
  EXPECT_EQ(lost_by(barracks), ability("broadside").damage);
  EXPECT_NEAR(gap_between((*this)[zeppelin], (*this)[barracks]), ability("broadside").range, 0.3);
}

TEST_F(OutpostAbilities, ATangleSlowsThoseInItForAsLongAsTheyAre) {
  const int weaver = put("weaver", 10, 5);
  const int victim = put("medic", 9, 10, 1);
  use("tangle", {weaver}, {10, 10});
  give({.verb = Verb::move, .units = {victim}, .place = {50, 10}}, 1);
  run().advance(8);
  const double usual = seconds * kind("medic").speed;
  EXPECT_NEAR(walked_in_a_second(victim), usual * ability("tangle").effect.value_or(Effect{}).speed, 0.01);
  play_until(10 * seconds, [&] { return (*this)[victim].position.x > 16; });
  EXPECT_NEAR(walked_in_a_second(victim), usual, 0.01);
}

TEST_F(OutpostAbilities, MendHealsAFriendAndOnlyOneOfAGroupPays) {
  const Ids weavers{put("weaver", 5, 10), put("weaver", 8, 10)};
  const int patient = put("dummy", 10, 10);
  hurt_the_last(100);
  const int enemy = put("dummy", 12, 10, 1);
  EXPECT_EQ(use_on("mend", weavers, enemy), Refusal::bad_target);
  use_on("mend", weavers, patient);
  EXPECT_EQ((*this)[patient].hp, 100 + ability("mend").heals);
  EXPECT_GT(energy_of(weavers[0]), energy_of(weavers[1]));
  use_on("mend", weavers, patient);
  EXPECT_EQ(energy_of(weavers[0]), energy_of(weavers[1]));
}

TEST_F(OutpostAbilities, AStepCrossesRockButGoesNoFurtherThanItsRange) {
  grant("phase");
  rock(12, 0, 2, 30);
  const Ids lancers{put("lancer", 10, 10), put("lancer", 10, 11)};
  EXPECT_EQ(use("step", lancers, {40, 10}), Refusal::none);
  for (const int id : lancers) EXPECT_NEAR((*this)[id].position.x, 10 + ability("step").range, 1);
  EXPECT_EQ(use("step", lancers, {40, 10}), Refusal::not_ready);
  run().advance(ability("step").cooldown);
  EXPECT_EQ(use("step", lancers, {13, 10}), Refusal::none);
  for (const int id : lancers) EXPECT_GT((*this)[id].position.x, 14);
}

TEST_F(OutpostAbilities, AFlareBurnsFriendAndFoeAndOutlastsItsUser) {
  const int cantor = put("cantor", 5, 10);
  const Ids burnt{put("dummy", 11, 10), put("dummy", 12, 10, 1), put("kite", 11, 10, 1)};
  const int outside = put("dummy", 16, 10, 1);
  use("flare", {cantor}, {11, 10});
  send(Verb::move, {cantor}, {2, 2});
  const Ability& flare = ability("flare");
  run().advance(flare.lasts + seconds);
  const int pulses = flare.lasts / 6;
  for (const int id : burnt) EXPECT_NEAR(lost_by(id), flare.damage * pulses, 1e-6);
  EXPECT_EQ(lost_by(outside), 0);
  EXPECT_TRUE(sim().state().zones.empty());
}

TEST_F(OutpostAbilities, AStilledUnitNeitherWalksNorFiresAndThenGoesOn) {
  const int cantor = put("cantor", 5, 10);
  const int tank = put("tank", 11, 10, 1);
  use_on("still", {cantor}, tank);
  give({.verb = Verb::attack, .units = {tank}, .place = {2, 10}}, 1);
  const int ticks = ability("still").effect.value_or(Effect{}).ticks;
  EXPECT_NEAR(play_until(Happening::shot, ticks + seconds), ticks, 8);
  EXPECT_NEAR((*this)[tank].position.x, 11, 1);
}

TEST_F(OutpostAbilities, AUseWhoseTargetHasGoneEndsAndCostsNothing) {
  const int cantor = put("cantor", 2, 10);
  const int victim = put("dummy", 40, 10, 1);
  hurt_the_last(1);
  put("rifleman", 42, 10);
  use_on("still", {cantor}, victim);
  play_until(2 * seconds, [&] { return (*this)[cantor].orders.empty(); });
  EXPECT_EQ(energy_of(cantor), kind("cantor").energy);
}

TEST_F(OutpostAbilities, OfAGroupOneInRangeUsesItOrElseTheNearestByTheWalk) {
  rock(20, 0, 1, 30);
  const int behind = put("cantor", 19, 10);
  const int beyond = put("cantor", 48, 10);
  use("flare", {behind, beyond}, {32, 10});
  EXPECT_TRUE((*this)[behind].orders.empty());
  play_until(Happening::used, 10 * seconds);
  EXPECT_LT(energy_of(beyond), kind("cantor").energy);
  run().advance(ability("flare").cooldown);
  use("flare", {behind, beyond}, {24, 10});
  EXPECT_LT(energy_of(behind), kind("cantor").energy);
}

TEST_F(OutpostAbilities, AQueuedUseWaitsOutTheCooldownOfTheOneBefore) {
  const int cantor = put("cantor", 5, 10);
  send(Verb::move, {cantor}, {8, 10});
  for (const double y : {10, 14})
    give({.verb = Verb::use,
          .units = {cantor},
          .place = {14, y},
          .queue = true,
          .ability = ability("flare").id});
  play_until(Happening::used, 5 * seconds);
  EXPECT_EQ(play_until(Happening::used, 5 * seconds), ability("flare").cooldown);
  EXPECT_EQ(count(Happening::refused), 0);
}

TEST_F(OutpostAbilities, ALeapAtATargetActsOnlyFromWithinItsRange) {
  mod(R"({"abilities": [{"name": "charge", "aim": "target", "range": 4, "leaps": true, "damage": 100}],
          "kinds": [{"name": "medic", "abilities": ["charge"]}]})");
  const int medic = put("medic", 5, 10);
  const int victim = put("barracks", 20, 10.5, 1);
  use_on("charge", {medic}, victim);
  EXPECT_EQ(lost_by(victim), 0);
  play_until(Happening::used, 10 * seconds);
  EXPECT_EQ(lost_by(victim), 100);
  EXPECT_LT(gap_between((*this)[medic], (*this)[victim]), 1);
}

TEST_F(OutpostAbilities, AnAreaActsAtOnceHoweverBriefItIs) {
  mod(R"({"first_energy": 1, "abilities": [{"name": "flare", "lasts": 5}]})");
  const int cantor = put("cantor", 5, 10);
  const int victim = put("medic", 10, 10, 1);
  use("flare", {cantor}, {10, 10});
  run().advance(seconds);
  EXPECT_EQ(lost_by(victim), ability("flare").damage);
}

TEST_F(OutpostAbilities, ATargetOutOfABuildingsRangeIsRefusedWithItsPlace) {
  mod(R"({"first_energy": 1, "kinds": [{"name": "radar", "abilities": ["broadside"]}]})");
  const int radar = put("radar", 5, 5);
  const int medic = put("medic", 40, 10, 1);
  EXPECT_EQ(use_on("broadside", {radar}, medic), Refusal::unreachable);
  EXPECT_THAT(reason_for(events.back()), testing::HasSubstr("(40, 10)"));
}

TEST_F(OutpostAbilities, EnergyComesBack) {
  const int radar = put("radar", 5, 5);
  use("scan", {radar}, {40, 10});
  const double left = energy_of(radar);
  run().advance(100);
  EXPECT_NEAR(energy_of(radar), left + 100 * rules().energy_recharge, 1e-9);
}

}  // namespace
}  // namespace quarters::outpost::scenes
