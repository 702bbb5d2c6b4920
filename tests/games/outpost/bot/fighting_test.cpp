#include "games/outpost/bot/frontier.hpp"
#include "games/outpost/bot/pace.hpp"
#include "support/outpost_mirror.hpp"

// How the computer handles a fight. Most scenes are played by two levels, of which only one has the skill.
namespace quarters::outpost::scenes {
namespace {

// Player 1 has no base, so it attacks with all that it has, towards player 0's depot on the right.
Scene field(Control control) {
  Scene scene(70, 30, 2, 2);
  scene.setup.players[1] = {.control = control, .minerals = 0};
  for (PlayerSetup& player : scene.setup.players) player.upgrades = {scene.upgrade("deploy").id};
  scene.put("depot", 68.5, 15);
  return scene;
}

TEST(OutpostExpert, BeatsAPlainAttackMoveWithAnEqualArmy) {
  const int fights = test::is_slow_build ? 2 : 20;
  int wins = 0;
  for (int seed = 1; seed <= fights; ++seed) wins += duels::mirror_fight(seed, Control::expert) > 0 ? 1 : 0;
  EXPECT_GE(wins, fights * 4 / 5);
}

TEST(OutpostExpert, ItsPaceAdmits300CommandsInAnyMinute) {
  opponent::Pace pace;
  const auto admitted = [&](int count, int tick) {
    std::vector<Command> commands(count);
    pace.admit(commands, tick);
    return commands.size();
  };
  EXPECT_EQ(admitted(200, 10), 200U);
  EXPECT_EQ(admitted(200, 500), 100U);
  EXPECT_EQ(admitted(1, 10 + minutes), 0U);
  EXPECT_EQ(admitted(999, 11 + minutes), 200U);
}

TEST(OutpostExpert, KeepsToItsPaceWithMoreToDoThanItCan) {
  if (test::is_slow_build) GTEST_SKIP() << "a great battle needs an optimised build";
  Scene scene = frontier(Control::expert, 120, 2);
  scene.mod(R"({"most_supply": 2000, "kinds": [{"name": "headquarters", "provides": 1000},
                                               {"name": "rifleman", "ticks": 24}]})");
  scene.setup.players[1].minerals = 100'000;
  for (int index = 0; index < 6; ++index) scene.put("barracks", 18 + 6 * index, 2.5, 1);
  scene.put_block("rocketeer", {60, 4}, {8, 16});
  duels::Bout bout(scene.setup);
  std::vector<int> given;
  bout.minds[1] = [&, inner = bout.minds[1]](const Sim& sim) {
    std::vector<Command> commands = inner(sim);
    given.insert(given.end(), commands.size(), sim.state().tick);
    return commands;
  };
  bout.play_to(90 * seconds);
  ASSERT_GT(given.size(), 300U);
  for (std::size_t index = 300; index < given.size(); ++index)
    ASSERT_GT(given[index] - given[index - 300], minutes);
}

TEST(OutpostExpert, FiresOnTheWoundedRatherThanTheNearest) {
  const auto first_to_die = [](Control control) {
    Scene scene = field(control);
    scene.put_block("rocketeer", {20, 14}, {1, 3}, 1);
    scene.put("bulwark", 24, 15.5);
    scene.put("bulwark", 26, 15.5);
    scene.setup.things.back().hp = 90;
    scene.mod(R"({"kinds": [{"name": "bulwark", "shield": 0, "speed": 0, "weapon": {"range": 0.5}}]})");
    scene.play_until(Happening::died, 10 * seconds);
    return std::find_if(scene.events.begin(), scene.events.end(),
                        [](const Event& event) { return event.what == Happening::died; })
        ->at.x;
  };
  EXPECT_GT(first_to_die(Control::hard), 25);
  EXPECT_LT(first_to_die(Control::normal), 25);
}

TEST(OutpostExpert, KitesWhatItOutrangesAndOutruns) {
  const auto losses = [](Control control) {
    Scene scene = field(control);
    scene.put("buggy", 40, 15, 1);
    const int warden = scene.put("warden", 48, 15);
    scene.aim(Verb::attack, {warden}, warden - 1);
    scene.run().advance(20 * seconds);
    return std::pair(scene.player(1).units_lost, scene.player(0).units_lost);
  };
  EXPECT_EQ(losses(Control::expert), std::pair(0, 1));
  EXPECT_EQ(losses(Control::hard), std::pair(1, 0));
}

TEST(OutpostExpert, PullsBackTheWounded) {
  const auto losses = [](Control control) {
    Scene scene = field(control);
    scene.put_block("lancer", {20, 12}, {1, 6}, 1);
    scene.put_block("rocketeer", {32, 11}, {1, 8});
    scene.run().advance(25 * seconds);
    EXPECT_EQ(scene.player(0).units_lost, 8);
    return scene.player(1).units_lost;
  };
  EXPECT_LT(losses(Control::expert), losses(Control::hard));
}

TEST(OutpostExpert, StepsOutOfAHarmfulArea) {
  const auto points_left = [](Control control) {
    Scene scene = field(control);
    scene.mod(R"({"first_energy": 1})");
    const int unit = scene.put("rocketeer", 20, 15, 1);
    scene.put("barracks", 26, 15.5);
    const int cantor = scene.put("cantor", 22, 22.5);
    scene.run().advance(seconds);
    scene.give({.verb = Verb::use,
                .units = {cantor},
                .place = scene[unit].position,
                .ability = scene.ability("flare").id});
    scene.run().advance(4 * seconds);
    return scene[unit].hp;
  };
  EXPECT_GT(points_left(Control::expert), points_left(Control::normal) + 20);
}

TEST(OutpostExpert, SpreadsOutAndComesAtASiegeFromThreeSides) {
  const auto width_of_front = [](Control control) {
    Scene scene = field(control);
    const Ids army = scene.put_block("warden", {8, 13}, {3, 4}, 1);
    const Ids tanks = scene.put_block("tank", {50, 14}, {1, 2});
    scene.give({.verb = Verb::deploy, .units = tanks});
    scene.play_until(Happening::shot, 20 * seconds);
    double width = 0;
    for (const int one : army) {
      for (const int other : army) width = std::max(width, scene[one].position.y - scene[other].position.y);
    }
    return width;
  };
  EXPECT_GT(width_of_front(Control::expert), width_of_front(Control::normal) + 3);
}

TEST(OutpostExpert, LeavesDefencesToTheGunsThatOutrangeThem) {
  const auto losses = [](Control control) {
    Scene scene = field(control);
    scene.put_block("rifleman", {12, 12}, {2, 5}, 1);
    scene.put_block("tank", {9, 14}, {1, 2}, 1);
    for (const int y : {12, 15, 18}) scene.put("turret", 45, y);
    scene.run().advance(50 * seconds);
    EXPECT_GE(scene.player(0).buildings_lost, 3);
    return scene.player(1).units_lost;
  };
  EXPECT_EQ(losses(Control::expert), 0);
  EXPECT_GT(losses(Control::normal), 0);
}

}  // namespace
}  // namespace quarters::outpost::scenes
