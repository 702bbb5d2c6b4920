#include "games/outpost/bot/frontier.hpp"

// Where the computer sends its army, what it builds, and when it gives up.
namespace quarters::outpost::scenes {
namespace {

using opponent::is_any_within;
using opponent::mean_place_of;

opponent::ThingList soldiers_of(Scene& scene) { return Situation(scene.sim(), 1).soldiers; }

void put_enemy_mine(Scene& scene, double x, double y) {
  scene.put("headquarters", x, y + 0.5);
  for (int patch = -1; patch < 2; ++patch) scene.put("minerals", x + 7, y + patch + 0.5);
  scene.put_block("worker", {static_cast<int>(x) + 4, static_cast<int>(y) - 2}, {1, 4});
}

// With room for two enemy bases far apart, and no fog.
Scene wide_frontier(Control control) {
  Scene scene = frontier(control, 100, 2);
  scene.setup.terrain.resize(64, scene.setup.terrain[0]);
  scene.setup.fog = false;
  scene.setup.things.pop_back();
  return scene;
}

TEST(OutpostStrategy, PlaysTheStyleThatIsNamedAndRejectsAnUnknownOne) {
  const auto with_style = [](std::string_view name) {
    return read_setup<Sim>(
        format(R"({{"game": "outpost", "players": [{{}}, {{"control": "expert", "style": "{}"}}]}})", name),
        "setup");
  };
  for (const std::string_view name : names_of(Style{}))
    EXPECT_EQ(quarters::name_of(Bot(with_style(name), 1).style()), name);
  EXPECT_THAT(test::error_of([&] { with_style("sly"); }),
              testing::AllOf(testing::HasSubstr("style"), testing::HasSubstr("horde")));
}

TEST(OutpostStrategy, WaitsAtTheTopOfItsRamp) {
  const auto post_with_edge_at = [](int edge) {
    Scene scene = frontier(Control::expert, 120, 2);
    scene.setup.heights.assign(24, std::string(edge, '1') + std::string(120 - edge, '0'));
    scene.put_block("rifleman", {14, 18}, {2, 2}, 1);
    scene.run().advance(8 * seconds);
    return mean_place_of(soldiers_of(scene)).x;
  };
  EXPECT_NEAR(post_with_edge_at(28), 25, 3);
  EXPECT_LT(post_with_edge_at(100), 20);
}

TEST(OutpostStrategy, ItsWorkersKillOneWhoBuildsInItsBase) {
  Scene scene = frontier(Control::hard, 80, 2);
  scene.put("academy", 70.5, 20);
  const int builder = scene.put("worker", 19, 12);
  ASSERT_EQ(scene.build(builder, "turret", {17, 12}), Refusal::none);
  scene.run().advance(25 * seconds);
  EXPECT_EQ(scene.sim().find(builder), nullptr);
  EXPECT_EQ(scene.count(Happening::finished), times(scene, Happening::finished, "depot"));
}

TEST(OutpostStrategy, NeitherBuildsNorStraysUnderGunsThatItCannotYetBeat) {
  Scene scene = frontier(Control::hard, 80, 2);
  scene.setup.fog = false;
  scene.setup.players[1].minerals = 600;
  for (const int y : {2, 4, 6}) scene.put("turret", 22, y);
  scene.put_block("rifleman", {12, 18}, {2, 1}, 1);
  scene.run().advance(30 * seconds);
  EXPECT_GT(scene.count(Happening::broke_ground), 1);
  EXPECT_EQ(scene.count(Happening::shot), 0);
}

TEST(OutpostStrategy, BringsADetectorOnceItKnowsOfCloaks) {
  const auto glints_against = [](std::string_view building) {
    Scene scene = frontier(Control::expert, 80, 2, "vigil");
    scene.setup.fog = false;
    scene.setup.players[1].minerals = scene.setup.players[1].gas = 300;
    scene.put("foundry", 13, 6.5, 1);
    scene.put("beacon", 9, 20, 1);
    scene.put(building, 70.5, 20);
    scene.run().advance(2 * seconds);
    return Situation(scene.sim(), 1).planned(scene.kind("glint"));
  };
  EXPECT_EQ(glints_against("aerie"), 1);
  EXPECT_EQ(glints_against("archive"), 0);
}

TEST(OutpostStrategy, RaidsTheMinersOfTheBaseThatIsNotDefended) {
  Scene scene = wide_frontier(Control::expert);
  put_enemy_mine(scene, 70, 10);
  put_enemy_mine(scene, 80, 54);
  for (const int y : {6, 16}) scene.put("turret", 73, y);
  scene.put_block("buggy", {16, 12}, {2, 2}, 1);
  scene.play_until(40 * seconds, [&] { return scene.player(0).units_lost == 4; });
  EXPECT_EQ(scene.player(0).buildings_lost + scene.player(1).units_lost, 0);
  EXPECT_GT(mean_place_of(soldiers_of(scene)).y, 45);
}

TEST(OutpostStrategy, AttacksInTwoPlacesAtOnce) {
  Scene scene = wide_frontier(Control::expert);
  put_enemy_mine(scene, 70, 10);
  put_enemy_mine(scene, 60, 54);
  scene.put_block("rocketeer", {16, 8}, {5, 8}, 1);
  scene.play_until(35 * seconds, [&] {
    return is_any_within(9, {70, 10}, soldiers_of(scene)) && is_any_within(9, {60, 54}, soldiers_of(scene));
  });
}

TEST(OutpostStrategy, DropsSoldiersBehindTheEnemyWhileItsWaveIsOut) {
  Scene scene = wide_frontier(Control::hard);
  put_enemy_mine(scene, 85, 10);
  scene.put("airfield", 9, 22.5, 1);
  scene.put("ferry", 10, 30, 1);
  scene.put_block("rifleman", {16, 8}, {6, 8}, 1);
  scene.put_block("rifleman", {8, 40}, {4, 2}, 1);
  scene.play_until(Happening::unloaded, 45 * seconds);
  const auto landing = std::find_if(scene.events.begin(), scene.events.end(),
                                    [](const Event& event) { return event.what == Happening::unloaded; });
  ASSERT_NE(landing, scene.events.end());
  EXPECT_LT(distance(landing->at, {85, 10}), 12);
}

class OutpostAlly : public testing::Test {
 protected:
  OutpostAlly() {
    scene_.setup.players[1].team = 1;
    scene_.setup.players.push_back({.team = 1});
    scene_.put("headquarters", 9, 55.5, 2);
    put_enemy_mine(scene_, 85, 54);
    scene_.put_block("rifleman", {16, 9}, {3, 4}, 1);
  }

  Scene scene_ = wide_frontier(Control::expert);
};

TEST_F(OutpostAlly, GoesWhereItsTeamPingsAndNotWhereAnEnemyDoes) {
  scene_.give({.verb = Verb::ping, .place = {50, 5}}, 0);
  scene_.run().advance(10 * seconds);
  EXPECT_LT(mean_place_of(soldiers_of(scene_)).x, 25);
  scene_.give({.verb = Verb::ping, .place = {50, 5}}, 2);
  scene_.run().advance(20 * seconds);
  EXPECT_LT(distance(mean_place_of(soldiers_of(scene_)), {50, 5}), 4);
}

TEST_F(OutpostAlly, MarchesWhenItsAllyDoes) {
  const Ids allies = scene_.put_block("rifleman", {14, 52}, {4, 4}, 2);
  scene_.run().advance(5 * seconds);
  EXPECT_LT(mean_place_of(soldiers_of(scene_)).x, 25);
  scene_.give({.verb = Verb::attack, .units = allies, .place = {80, 54}}, 2);
  scene_.run().advance(35 * seconds);
  EXPECT_LT(distance(mean_place_of(soldiers_of(scene_)), {85, 54}), 15);
}

class OutpostBeaten : public testing::Test {
 protected:
  // An army is at its base, and it has a depot that would take a while to find.
  static int resignations(const std::function<void(Scene&)>& arrange) {
    Scene scene = frontier(Control::normal, 80, 2);
    scene.put("depot", 45.5, 23, 1);
    const Ids army = scene.put_block("tank", {16, 9}, {2, 6});
    arrange(scene);
    scene.send(Verb::attack, army, {6, 12});
    scene.run().advance(25 * seconds);
    return scene.count(Happening::surrendered);
  }
};

TEST_F(OutpostBeaten, Resigns) {
  EXPECT_EQ(resignations([](Scene& /*scene*/) {}), 1);
}

TEST_F(OutpostBeaten, PlaysOnInAMissionOrBesideAPerson) {
  EXPECT_EQ(resignations([](Scene& scene) { scene.setup.mission.emplace(); }), 0);
  EXPECT_EQ(resignations([](Scene& scene) {
              scene.setup.players[1].team = 1;
              scene.setup.players.push_back({.team = 1});
              scene.put("depot", 60.5, 23, 2);
            }),
            0);
}

class OutpostModded : public testing::TestWithParam<const char*> {};

TEST_P(OutpostModded, UnitIsBuiltIfItIsStrongAndNotIfItIsUseless) {
  if (test::is_slow_build) GTEST_SKIP() << "whole games need an optimised build";
  EXPECT_GT(duels::share_spent_on(kind_named(GetParam()), 3, 1, 9), 0.3);
  EXPECT_EQ(duels::share_spent_on(kind_named(GetParam()), 0.02, 1, 9), 0);
}

INSTANTIATE_TEST_SUITE_P(All, OutpostModded,
                         testing::Values("rifleman", "kestrel", "spitter", "brute", "warden", "bulwark"));

}  // namespace
}  // namespace quarters::outpost::scenes
