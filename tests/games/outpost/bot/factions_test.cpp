#include "games/outpost/bot/frontier.hpp"

namespace quarters::outpost::scenes {
namespace {

class OutpostBotOfFaction : public testing::TestWithParam<const char*> {};

TEST_P(OutpostBotOfFaction, OpensWithNoOrderRefused) {
  duels::Bout bout(duels::skirmish(default_map, 1, {Control::hard}, {GetParam()}));
  bout.listener = [](const Event& event) { EXPECT_NE(event.what, Happening::refused) << reason_for(event); };
  bout.play_to(160 * seconds);
  const Situation situation(bout.sim, 0);
  EXPECT_GE(situation.workers.size(), 12U);
  EXPECT_GE(situation.army_supply(), 2);
}

TEST_P(OutpostBotOfFaction, MakesEveryKindOfItsOwnInALongGame) {
  if (test::is_slow_build) GTEST_SKIP() << "whole games need an optimised build";
  outpost::Setup setup = duels::skirmish(default_map, 2, {Control::hard}, {GetParam()});
  setup.players[0].gas = 5000;
  duels::Bout bout(setup);
  bout.play_to(18 * minutes);
  const Situation situation(bout.sim, 0);
  for (const Kind& kind : table().kinds)
    EXPECT_EQ(situation.planned(kind) > 0, kind.faction == GetParam()) << kind.name;
}

TEST_P(OutpostBotOfFaction, FindsAndRazesTheLastBuildingOnAnIsland) {
  if (test::is_slow_build) GTEST_SKIP() << "whole games need an optimised build";
  Scene scene = frontier(Control::hard, 90, 2, GetParam());
  for (std::string& row : scene.setup.terrain) row.replace(50, 24, 24, 'W');
  scene.put("geyser", 9, 19);
  scene.setup.players[1].minerals = 3000;
  duels::Bout bout(scene.setup);
  bout.play_to(15 * minutes);
  EXPECT_EQ(bout.winner(), 1);
}

INSTANTIATE_TEST_SUITE_P(All, OutpostBotOfFaction, testing::Values("pioneers", "bloom", "vigil"));

TEST(OutpostBot, LightsABuildingThatHasLostItsPower) {
  Scene scene = frontier(Control::hard, 80, 2, "vigil");
  scene.setup.players[1].minerals = 150;
  const int arch = scene.put("arch", 30, 5.5, 1);
  ASSERT_FALSE(scene[arch].is_working());
  scene.play_until(minutes, [&] { return scene[arch].is_working(); });
}

TEST(OutpostBot, BreaksThroughBouldersThatShutItsOnlyWay) {
  Scene scene(50, 12, 2, 2);
  scene.setup.players[1].control = Control::hard;
  scene.rock(24, 0, 2, 5);
  scene.rock(24, 7, 2, 5);
  scene.put("rubble", 25, 6);
  scene.put("depot", 46.5, 6);
  scene.put_block("rifleman", {3, 3}, {3, 4}, 1);
  scene.run().advance(minutes);
  EXPECT_EQ(scene.sim().state().winner, 1);
}

TEST(OutpostBot, FerriesAnArmyThatHasNoFlyersOverWater) {
  Scene scene(50, 12, 2, 2);
  scene.setup.players[1] = {.control = Control::hard, .minerals = 0};
  for (std::string& row : scene.setup.terrain) row.replace(20, 16, 16, 'W');
  scene.put("depot", 46.5, 6);
  scene.put("airfield", 3, 9.5, 1);
  scene.put("ferry", 8, 4, 1);
  scene.put_block("rifleman", {3, 3}, {3, 2}, 1);
  scene.run().advance(minutes);
  EXPECT_EQ(times(scene, Happening::unloaded, "rifleman"), 6);
  EXPECT_EQ(scene.sim().state().winner, 1);
}

TEST(OutpostBot, AFlyerThatNoGuardCanHitHoldsNoWaveBack) {
  Scene scene = frontier(Control::hard, 60, 2);
  scene.put("thistle", 20, 1);
  const Ids wave = scene.put_block("flamer", {16, 12}, {7, 6}, 1);
  scene.play_until(20 * seconds, [&] { return scene[wave.back()].position.x > 40; });
}

TEST(OutpostBot, TrainsWhatHitsFlyersOnceItHasSeenSome) {
  const auto spitters_against = [](std::string_view enemy) {
    Scene scene = frontier(Control::hard, 120, 2, "bloom");
    scene.setup.fog = false;
    scene.setup.players[1].minerals = scene.setup.players[1].gas = 900;
    scene.put("nest", 14.5, 6, 1);
    scene.put("gland", 14.5, 19, 1);
    for (int pod = 0; pod < 2; ++pod) scene.put("pod", 9, 3 + 3 * pod, 1);
    scene.put_block(enemy, {110, 10}, {3, 3});
    scene.run().advance(50 * seconds);
    return Situation(scene.sim(), 1).planned(scene.kind("spitter"));
  };
  EXPECT_GT(spitters_against("kestrel"), spitters_against("rocketeer"));
}

TEST(OutpostBot, ACloakedEnemyChangesNothingUntilItStrikesAndIsThenLookedFor) {
  const auto with_a_shade_at = [](double x, double y) {
    Scene scene = frontier(Control::hard, 80, 2);
    scene.put("radar", 12, 3, 1);
    scene.put_block("rifleman", {30, 18}, {3, 3}, 1);
    scene.put("depot", 30.5, 23, 1);
    scene.put("shade", x, y);
    scene.run().advance(5 * seconds);
    return times(scene, Happening::used, "scan");
  };
  EXPECT_EQ(with_a_shade_at(39, 12), 0);
  EXPECT_EQ(with_a_shade_at(33.5, 19.5), 1);
}

struct Trial {
  const char* ability;
  const char* user;
  const char* escort;
  const char* enemy;
};

class OutpostBotsAbility : public testing::TestWithParam<Trial> {
 protected:
  static int uses_with(int enemies) {
    const Trial& trial = GetParam();
    Scene scene(60, 20, 2, 2);
    scene.mod(R"({"first_energy": 1})");
    scene.setup.players[1].control = Control::hard;
    scene.setup.players[1].upgrades = {scene.upgrade("adrenaline").id, scene.upgrade("phase").id};
    scene.put(trial.user, 8, 10, 1);
    scene.put_block(trial.escort, {10, 8}, {1, 4}, 1);
    scene.put("depot", 58.5, 1);
    scene.put_block(trial.enemy, {22, 8}, {enemies / 3, 3});
    scene.run().advance(12 * seconds);
    return times(scene, Happening::used, trial.ability);
  }
};

TEST_P(OutpostBotsAbility, IsUsedInAFightAndNotOtherwise) {
  EXPECT_GT(uses_with(6), 0);
  EXPECT_EQ(uses_with(0), 0);
}

INSTANTIATE_TEST_SUITE_P(All, OutpostBotsAbility,
                         testing::Values(Trial{"sprint", "rifleman", "rifleman", "spitter"},
                                         Trial{"camouflage", "ranger", "tank", "lancer"},
                                         Trial{"jam", "ranger", "tank", "lancer"},
                                         Trial{"broadside", "zeppelin", "tank", "bulwark"},
                                         Trial{"tangle", "weaver", "thornback", "rocketeer"},
                                         Trial{"mend", "weaver", "thornback", "rocketeer"},
                                         Trial{"step", "lancer", "lancer", "rocketeer"},
                                         Trial{"flare", "cantor", "bulwark", "rocketeer"},
                                         Trial{"still", "cantor", "bulwark", "tank"}),
                         [](const auto& trial) { return trial.param.ability; });

std::string mod_of_all(Role role, std::string_view keys) {
  std::string rows;
  for (const Kind& kind : table().kinds) {
    if (kind.role == role)
      rows += format(R"({}{{"name": "{}", {}}})", rows.empty() ? "" : ",", kind.name, keys);
  }
  return format(R"({{"kinds": [{}]}})", rows);
}

// Each is like the one before and needs it, as far as the rules have room.
std::string mod_of_a_long_chain() {
  std::string rows = R"({"name": "k0", "like": "barracks", "minerals": 1, "ticks": 1})";
  for (std::size_t index = 1; index + table().kinds.size() < 250; ++index)
    rows += format(R"(,{{"name": "k{0}", "like": "k{1}", "needs": "k{1}"}})", index, index - 1);
  return format(R"({{"kinds": [{}]}})", rows);
}

TEST(OutpostBot, PlaysOnUnderAbsurdMods) {
  const std::vector<std::string> mods{
      mod_of_all(Role::unit, R"("minerals": 0, "gas": 0, "supply": 0, "ticks": 1)"),
      mod_of_all(Role::unit, R"("minerals": 1000000, "gas": 1000000, "supply": 1000)"),
      mod_of_all(Role::unit, R"("speed": 0, "sight": 0)"),
      mod_of_all(Role::unit, R"("builds": false, "load": 0)"),
      mod_of_all(Role::unit, R"("weapon": null, "deploys": null)"),
      mod_of_all(Role::unit, R"("hero": true, "hp": 1000000, "cloaked": true, "minerals": 0)"),
      mod_of_all(Role::building, R"("minerals": 0, "gas": 0, "ticks": 1, "provides": 0, "at_once": 8)"),
      mod_of_all(Role::building, R"("minerals": 1000000, "needs_power": true, "spreads": 0)"),
      mod_of_all(Role::building, R"("needs": "academy")"),
      R"({"most_supply": 0})",
      mod_of_a_long_chain()};
  for (std::size_t index = 0; index < mods.size(); ++index) {
    SCOPED_TRACE(index);
    outpost::Setup setup =
        duels::skirmish("saltpan", 1, std::vector(3, Control::hard), table().factions).under(2, mods[index]);
    for (PlayerSetup& player : setup.players)
      player.minerals = player.gas = index % 2 == 0 ? 2000 : most_in_the_bank;
    duels::Bout bout(setup);
    bout.play_to((test::is_slow_build ? 5 : 90) * seconds);
    EXPECT_LT(bout.sim.things().size(), 2000U);
  }
}

TEST(OutpostBot, BuildsAModsOwnBuildingForAModsOwnUnit) {
  Scene scene = frontier(Control::hard, 80, 2);
  scene.mod(R"({"kinds": [{"name": "camp", "like": "barracks", "ticks": 100},
                          {"name": "champion", "like": "rifleman", "hero": true, "ticks": 100}]})");
  scene.setup.players[1].minerals = 600;
  scene.setup.players[1].banned = {scene.kind("barracks").id, scene.kind("rifleman").id};
  scene.run().advance(40 * seconds);
  EXPECT_EQ(times(scene, Happening::trained, "champion"), 1);
  EXPECT_EQ(scene.count(Happening::refused), 0);
}

}  // namespace
}  // namespace quarters::outpost::scenes
