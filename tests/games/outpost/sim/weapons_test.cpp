#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

// What the first shot takes off a victim that is two tiles and a half away, or next to a flamer.
double first_hit(std::string_view shooter, std::string_view victim, int weapons = 0, int armour = 0,
                 const std::string& mod = "") {
  Scene scene(20, 8, 2);
  scene.setup.players[0].upgrades.assign(weapons, scene.upgrade("weapons").id);
  scene.setup.players[1].upgrades.assign(armour, scene.upgrade("armour").id);
  const int unit = scene.put(shooter, 4.5, 4);
  const int target = scene.put(victim, 7.5, 4, 1);
  scene.mod(mod);
  scene.aim(Verb::attack, {unit}, target);
  scene.play_until(2 * seconds, [&] { return scene[unit].cooldown > 0; });
  return scene.kind(victim).hp - scene[target].hp;
}

// Player 0 has a tank at (2.5, 5.5), with id 1, and may deploy it.
Scene firing_range() {
  Scene scene(30, 12, 2);
  scene.setup.players[0].upgrades = {scene.upgrade("deploy").id};
  scene.put("tank", 2.5, 5.5);
  scene.put("depot", 28.5, 11, 1);
  return scene;
}

TEST(OutpostWeapons, ArmourComesOffFirstAndThenTheSizeCounts) {
  EXPECT_EQ(first_hit("buggy", "rifleman"), 20);
  EXPECT_EQ(first_hit("buggy", "buggy"), 10);
  EXPECT_EQ(first_hit("buggy", "tank"), 19 * 0.25);
  EXPECT_EQ(first_hit("tank", "medic"), 29 * 0.5);
  EXPECT_EQ(first_hit("tank", "buggy"), 30 * 0.75);
  EXPECT_EQ(first_hit("tank", "depot"), 29);
  EXPECT_EQ(first_hit("flamer", "depot"), 15 * 0.25);
  EXPECT_EQ(first_hit("rifleman", "tank"), 5);
}

TEST(OutpostWeapons, UpgradesAddDamageAndArmourButNotToBuildings) {
  EXPECT_EQ(first_hit("rifleman", "worker", 2, 0), 8);
  EXPECT_EQ(first_hit("rifleman", "worker", 0, 3), 3);
  EXPECT_EQ(first_hit("tank", "tank", 1, 1), 31);
  EXPECT_EQ(first_hit("rifleman", "depot", 0, 3), 5);
}

TEST(OutpostWeapons, AHitDoesAtLeastAHalf) {
  EXPECT_EQ(first_hit("rifleman", "tank", 0, 0, R"({"kinds": [{"name": "tank", "armour": 50}]})"), 0.5);
}

TEST(OutpostWeapons, AFlamerBurnsThoseBesideItsTargetButNoFriend) {
  Scene scene(12, 8, 2);
  const int flamer = scene.put("flamer", 3.5, 4);
  const int friendly = scene.put("medic", 5, 3);
  const Ids foes{scene.put("medic", 5, 4, 1), scene.put("medic", 5, 5, 1), scene.put("medic", 6.6, 4, 1),
                 scene.put("medic", 8, 4, 1)};
  scene.mod(R"({"kinds": [{"name": "medic", "heals": null}]})");
  scene.aim(Verb::attack, {flamer}, foes[0]);
  scene.play_a_tick();
  EXPECT_EQ(scene[foes[0]].hp, 45);
  EXPECT_EQ(scene[foes[1]].hp, 52.5);
  EXPECT_EQ(scene[foes[2]].hp, 56.25);
  EXPECT_EQ(scene[foes[3]].hp, 60);
  EXPECT_EQ(scene[friendly].hp, 60);
}

TEST(OutpostTanks, DeployingMustBeResearchedAndTakesTimeBothWays) {
  Scene scene(20, 12);
  scene.setup.players[0].gas = 150;
  const int tank = scene.put("tank", 10.5, 5.5);
  const int factory = scene.put("factory", 2, 1.5);
  EXPECT_EQ(scene.send(Verb::deploy, {tank}, {}), Refusal::needs_research);
  scene.research(factory, "deploy");
  scene.run().advance(1200);
  EXPECT_EQ(scene.send(Verb::deploy, {tank}, {}), Refusal::none);
  EXPECT_EQ(scene.play_until(Happening::deployed, 100), 60);
  EXPECT_EQ(scene.send(Verb::move, {tank}, {15, 5}), Refusal::deployed);
  scene.send(Verb::undeploy, {tank}, {});
  EXPECT_EQ(scene.send(Verb::move, {tank}, {15, 5}, true), Refusal::none);
  scene.run().advance(59);
  EXPECT_EQ(scene[tank].position, (Vec2{10.5, 5.5}));
  scene.play_until_still(5 * seconds);
  EXPECT_EQ(scene[tank].position, (Vec2{15, 5}));
}

TEST(OutpostTanks, ADeployedOneFiresFromTwoToTwelveTilesAndHurtsFriends) {
  Scene scene = firing_range();
  const int target = scene.put("depot", 15.5, 5, 1);
  const int bystander = scene.put("medic", 13.6, 5.5);
  const int too_far = scene.put("depot", 17.5, 8, 1);
  scene.send(Verb::deploy, {1}, {});
  scene.play_until(Happening::shot, 100);
  EXPECT_EQ(scene[target].hp, 500 - 69);
  EXPECT_EQ(scene[bystander].hp, 60 - 69 * 0.5 * 0.5);
  EXPECT_EQ(scene.play_until(Happening::shot, 100), 75);
  scene.run().advance(40 * seconds);
  EXPECT_EQ(scene.sim().find(target), nullptr);
  EXPECT_EQ(scene[too_far].hp, 500);
}

TEST(OutpostTanks, ADeployedOneCannotHitWhatIsCloseAndIsNeverPushed) {
  Scene scene = firing_range();
  const int close = scene.put("medic", 4.5, 5.5, 1);
  const Ids crowd = scene.put_block("medic", {1, 0}, {3, 3});
  scene.send(Verb::deploy, {1}, {});
  scene.send(Verb::move, crowd, {2.5, 10});
  scene.run().advance(10 * seconds);
  EXPECT_EQ(scene[close].hp, 60);
  EXPECT_EQ(scene[1].position, (Vec2{2.5, 5.5}));
}

TEST(OutpostTanks, ADeployedOneNeedsAFriendToSeeItsTarget) {
  Scene scene = firing_range();
  scene.setup.fog = true;
  scene.put("depot", 15.5, 5, 1);
  const int spotter = scene.put("medic", 1.5, 1.5);
  scene.send(Verb::deploy, {1}, {});
  scene.run().advance(6 * seconds);
  EXPECT_EQ(scene.count(Happening::shot), 0);
  scene.send(Verb::move, {spotter}, {9, 1.5});
  scene.play_until(Happening::shot, 4 * seconds);
}

TEST(OutpostTurrets, FireByThemselvesAtWhatIsInRange) {
  Scene scene(30, 8, 2);
  scene.put("turret", 2, 4);
  const int visitor = scene.put("medic", 12, 4, 1);
  scene.run().advance(2 * seconds);
  EXPECT_EQ(scene.count(Happening::shot), 0);
  scene.give({.verb = Verb::move, .units = {visitor}, .place = {9, 4}}, 1);
  scene.play_until(Happening::shot, 2 * seconds);
  EXPECT_EQ(scene[visitor].hp, 50);
  EXPECT_EQ(scene.play_until(Happening::shot, 2 * seconds), 18);
}

TEST(OutpostBunkers, ShelterFourInfantryAndLetThemOut) {
  Scene scene(20, 10);
  const int bunker = scene.put("bunker", 10.5, 5);
  const Ids squad = scene.put_block("rifleman", {5, 2}, {1, 5});
  const int buggy = scene.put("buggy", 1, 1);
  EXPECT_EQ(scene.aim(Verb::enter, {buggy}, bunker), Refusal::unable);
  EXPECT_EQ(scene.give({.verb = Verb::unload, .building = bunker}), Refusal::nobody_inside);
  scene.aim(Verb::enter, squad, bunker);
  scene.play_until_still(5 * seconds);
  ASSERT_EQ(scene[bunker].hold->passengers.size(), 4U);
  EXPECT_EQ(scene.player().supply, 7);
  const int first = scene[bunker].hold->passengers[0];
  EXPECT_EQ(scene.send(Verb::move, {first}, {1, 1}), Refusal::unable);
  scene.give({.verb = Verb::unload, .building = bunker, .target = first});
  EXPECT_EQ(scene[bunker].hold->passengers.size(), 3U);
  EXPECT_LT(gap_between(scene[first], scene[bunker]), 0.01);
  scene.give({.verb = Verb::unload, .building = bunker});
  EXPECT_EQ(scene.count(Happening::unloaded), 4);
  EXPECT_TRUE(scene.play_a_tick());
}

TEST(OutpostBunkers, PassengersFireFurtherAndOutliveTheirShelter) {
  Scene scene(40, 10, 2);
  const int bunker = scene.put("bunker", 4.5, 5);
  scene.setup.things.back().hp = 50;
  scene.put("depot", 1.5, 1);
  const int rifleman = scene.put("rifleman", 2.5, 5);
  const int visitor = scene.put("medic", 20, 5, 1);
  const int tank = scene.put("tank", 30, 5, 1);
  scene.aim(Verb::enter, {rifleman}, bunker);
  scene.give({.verb = Verb::move, .units = {visitor}, .place = {11.3, 5}}, 1);
  scene.play_until(Happening::shot, 5 * seconds);
  EXPECT_EQ(scene[visitor].hp, 55);
  EXPECT_EQ(scene.give({.verb = Verb::attack, .units = {tank}, .target = rifleman}, 1), Refusal::bad_target);
  scene.give({.verb = Verb::move, .units = {visitor}, .place = {20, 1}}, 1);
  scene.give({.verb = Verb::attack, .units = {tank}, .target = bunker}, 1);
  scene.play_until(Happening::unloaded, 15 * seconds);
  EXPECT_EQ(scene[rifleman].hp, 40);
  EXPECT_EQ(scene[rifleman].inside, 0);
}

TEST(OutpostMedics, HealInfantryByThemselvesOneMedicToAPatientAndNoMachine) {
  Scene scene(20, 10);
  const int rifleman = scene.put("rifleman", 8.5, 4.5);
  scene.setup.things.back().hp = 10;
  const int buggy = scene.put("buggy", 8.5, 6.5);
  scene.setup.things.back().hp = 10;
  const Ids medics = scene.put_block("medic", {4, 4}, {1, 2});
  EXPECT_EQ(scene.aim(Verb::heal, medics, buggy), Refusal::bad_target);
  scene.play_until(Happening::healed, 2 * seconds);
  EXPECT_NEAR(scene.play_until(10 * seconds, [&] { return scene[rifleman].hp == 40; }), 30 / 0.375, 2);
  EXPECT_EQ(scene[buggy].hp, 10);
}

TEST(OutpostMedics, GoAlongWithAnAttackAndTurnAnEvenFight) {
  Scene scene(40, 10, 2);
  Ids squad = scene.put_block("rifleman", {3, 3}, {1, 3});
  for (const int id : scene.put_block("medic", {2, 3}, {1, 2})) squad.push_back(id);
  scene.put_block("rifleman", {25, 3}, {1, 3}, 1);
  scene.send(Verb::attack, squad, {30, 4});
  scene.play_until(30 * seconds, [&] { return scene.run().over(); });
  EXPECT_EQ(scene.run().result().status, Status::won);
  EXPECT_GT(scene.count(Happening::healed), 0);
}

TEST(OutpostPatrols, FightOnTheirWayAndThenGoOn) {
  Scene scene(30, 12, 2);
  const int guard = scene.put("buggy", 1.5, 2.5);
  scene.put("medic", 15.5, 6.5, 1);
  scene.put("depot", 1.5, 11, 1);
  scene.rock(0, 9, 30, 1);
  scene.send(Verb::patrol, {guard}, {28, 2.5});
  scene.play_until(Happening::died, 10 * seconds);
  scene.play_until(10 * seconds, [&] { return scene[guard].position.x > 27; });
  EXPECT_TRUE(scene[guard].is_ordered_to(Verb::patrol));
}

}  // namespace
}  // namespace quarters::outpost::scenes
