#include <set>

#include "games/outpost/bot/frontier.hpp"

namespace quarters::outpost::scenes {
namespace {

std::string commands_in(const std::string& replay) {
  const std::size_t first = replay.find("\"commands\"");
  return replay.substr(first, replay.find("\"ticks\"", first) - first);
}

std::string memory_of(Bot& bot) {
  return write_json([&](Fields& fields) { bot.describe(fields); });
}

TEST(OutpostBot, WhatItHasNotSeenChangesNothingThatItDoes) {
  // The same number of things in each, so that new ones get the same ids.
  const auto commands_with = [](bool fog, std::string_view unit, std::string_view other, double y) {
    Scene scene = frontier(Control::hard, 200);
    scene.setup.fog = fog;
    scene.setup.players[1].minerals = 1500;
    scene.put_block(unit, {120, static_cast<int>(y)}, {5, 2});
    scene.put(other, 140, y);
    scene.run().advance(minutes);
    return commands_in(scene.run().replay());
  };
  EXPECT_EQ(commands_with(true, "tank", "barracks", 3.5), commands_with(true, "worker", "minerals", 19.5));
  EXPECT_NE(commands_with(false, "tank", "barracks", 3.5), commands_with(false, "worker", "minerals", 19.5));
}

TEST(OutpostBot, ItsSeedChoosesItsPlan) {
  std::set<Style> plans;
  outpost::Setup setup = frontier(Control::hard).setup;
  for (setup.seed = 1; setup.seed <= 20; ++setup.seed) plans.insert(Bot(setup, 1).style());
  EXPECT_EQ(plans.size(), styles_of(Control::hard).size());
}

TEST(OutpostBot, InAHumansSeatItPlaysWithNoOrderRefused) {
  const auto run = test::open_as<Match>(R"({"game": "outpost", "players": [{}]})");
  run->seat_bots();
  run->advance(130 * seconds);
  const Situation situation(run->sim(), 0);
  EXPECT_GE(situation.workers.size(), 12U);
  EXPECT_GE(situation.army_supply(), 1);
  EXPECT_THAT(run->take_refusals(), testing::IsEmpty());
}

TEST(OutpostBot, PullsBackFromAFightThatItWouldLose) {
  Scene scene = frontier(Control::hard, 110);
  const Ids wave = scene.put_block("rifleman", {16, 9}, {7, 6}, 1);
  scene.put("depot", 90.5, 12);
  scene.put_block("rifleman", {70, 2}, {5, 20});
  const auto living = [&] { return Situation(scene.sim(), 1).soldiers; };
  double furthest = 0;
  for (int second = 0; second < 45; ++second) {
    scene.run().advance(seconds);
    ASSERT_GT(living().size(), wave.size() / 2);
    furthest = std::max(furthest, opponent::mean_place_of(living()).x);
  }
  EXPECT_GT(furthest, 50);
  EXPECT_LT(opponent::mean_place_of(living()).x, 30);
}

TEST(OutpostBot, RepairsItsBuildingsAndMansItsBunker) {
  Scene scene = frontier(Control::normal);
  scene.setup.players[1].minerals = 200;
  const int bunker = scene.put("bunker", 17.5, 12, 1);
  scene.setup.things.back().hp = 150;
  scene.put_block("rifleman", {14, 16}, {5, 1}, 1);
  scene.run().advance(25 * seconds);
  EXPECT_EQ(scene[bunker].hold->passengers.size(), 4U);
  EXPECT_EQ(scene[bunker].hp, scene[bunker].row().hp);
}

TEST(OutpostBot, ComesToTheHelpOfAnAlly) {
  Scene scene = frontier(Control::normal);
  scene.setup.players[1].team = 1;
  scene.setup.players.push_back({.team = 1});
  const int allied_base = scene.put("headquarters", 50, 12.5, 2);
  scene.put_block("rifleman", {54, 10}, {1, 5});
  scene.put_block("rifleman", {16, 9}, {2, 5}, 1);
  scene.run().advance(25 * seconds);
  EXPECT_EQ(scene.player(0).units_lost, 5);
  EXPECT_GT(scene[allied_base].hp, 0);
}

TEST(OutpostBot, MakesNothingThatIsBannedToIt) {
  Scene scene = frontier(Control::hard);
  scene.setup.players[1].minerals = 3000;
  scene.setup.players[1].banned = {scene.kind("bunker").id, scene.kind("academy").id};
  scene.put("barracks", 20, 4.5, 1);
  scene.run().advance(30 * seconds);
  EXPECT_GT(scene.count(Happening::broke_ground), 1);
  EXPECT_EQ(scene.count(Happening::refused), 0);
}

TEST(OutpostBot, HuntsDownEveryLastBuildingAndItsReplayVerifies) {
  Scene scene(40, 16, 2);
  scene.setup.players[1].control = Control::easy;
  scene.setup.fog = true;
  scene.rock(20, 0, 3, 11);
  scene.put("depot", 1.5, 1);
  scene.put("depot", 1.5, 15);
  scene.put_block("rifleman", {26, 10}, {4, 3}, 1);
  scene.run().advance(minutes);
  EXPECT_EQ(scene.sim().state().winner, 1);
  const auto replayed = test::open_as<Match>(scene.run().replay());
  replayed->finish_playback();
  EXPECT_EQ(replayed->mismatch(), std::nullopt);
  EXPECT_EQ(replayed->view(), scene.run().view());
}

TEST(OutpostBot, BuildsANewBaseAtTheMineralsWhenItHasNone) {
  Scene scene(40, 16);
  scene.setup.players[0].control = Control::hard;
  scene.put("worker", 20.5, 8.5);
  const int patch = scene.put("minerals", 38, 8.5);
  scene.play_until(Happening::broke_ground, 10 * seconds);
  const Thing& base = scene[scene.events.back().thing];
  EXPECT_TRUE(base.row().takes_deliveries);
  EXPECT_LT(distance(base.position, scene[patch].position), 7);
}

TEST(OutpostBot, ASaveGoesOnAsTheGameWouldHave) {
  Scene scene = frontier(Control::hard, 70);
  scene.setup.players[1].minerals = 600;
  scene.put_block("rifleman", {16, 9}, {7, 6}, 1);
  scene.put_block("rifleman", {50, 9}, {2, 4});
  scene.put("depot", 40.5, 23);
  constexpr int end = 30 * seconds;
  std::vector<std::string> saves;
  for (const int tick : {1, 14, 157, 400, 650}) {
    scene.run().advance(tick - scene.run().tick());
    if (!test::is_slow_build || tick == 400) saves.push_back(scene.run().replay());
  }
  scene.run().advance(end - scene.run().tick());
  for (const std::string& save : saves) {
    const auto continued = test::open_as<Match>(save);
    continued->finish_playback();
    EXPECT_EQ(continued->mismatch(), std::nullopt);
    continued->advance(end - continued->tick());
    EXPECT_EQ(commands_in(continued->replay()), commands_in(scene.run().replay()));
    EXPECT_EQ(continued->hash(), scene.run().hash());
  }
}

TEST(OutpostBot, AllItsMemoryIsInWhatItDescribes) {
  if (test::is_slow_build) GTEST_SKIP() << "whole games need an optimised build";
  const outpost::Setup setup =
      duels::skirmish(default_map, 4, {Control::easy, Control::hard}, {"vigil", "bloom"});
  duels::Bout bout(setup);
  Bot bot(setup, 1);
  bout.minds[1] = [&](const Sim& sim) {
    if (sim.state().tick % (5 * 12) != 1) return bot.think(sim);
    Bot loaded(setup, 1);
    read_json(memory_of(bot), "save", [&](Fields& fields) { loaded.describe(fields); });
    std::vector<Command> commands = bot.think(sim);
    std::vector<Command> again = loaded.think(sim);
    const auto text_of = [](std::vector<Command>& list) {
      return write_json([&](Fields& fields) { fields.required("commands", list); });
    };
    EXPECT_EQ(text_of(again), text_of(commands));
    EXPECT_EQ(memory_of(loaded), memory_of(bot));
    return commands;
  };
  bout.play_to(20 * minutes);
  EXPECT_EQ(bout.winner(), 1);
}

TEST(OutpostBot, ADamagedMemoryIsRejectedOrPlayedOnWith) {
  Scene scene = frontier(Control::hard, 70);
  scene.put_block("rifleman", {16, 9}, {7, 6}, 1);
  scene.put_block("medic", {44, 9}, {1, 3});
  Bot bot(scene.setup, 1);
  duels::Bout bout(scene.setup);
  bout.minds[1] = [&](const Sim& sim) { return bot.think(sim); };
  bout.play_to(8 * seconds + 1);
  const std::string memory = memory_of(bot);

  Random random(1);
  int rejected = 0;
  int played = 0;
  for (int round = 0; round < (test::is_slow_build ? 40 : 400); ++round) {
    constexpr std::array numbers{"0",    "1",      "2",       "14",        "-7",
                                 "1023", "999999", "-999999", "999999999", "1e300"};
    std::string damaged = memory;
    const std::size_t first =
        damaged.find_first_of("0123456789", random.below(static_cast<int>(damaged.size())));
    if (first == std::string::npos) continue;
    damaged.replace(first, damaged.find_first_not_of("0123456789.", first) - first,
                    numbers[random.below(numbers.size())]);
    Bot loaded(scene.setup, 1);
    if (test::error_of([&] {
          read_json(damaged, "save", [&](Fields& fields) { loaded.describe(fields); });
        }) != "no error") {
      ++rejected;
      continue;
    }
    ++played;
    for (const Command& command : loaded.think(bout.sim)) {
      for (const int id : command.units) EXPECT_EQ(bout.sim.find(id)->player, 1);
    }
    EXPECT_NO_THROW(read_json(memory_of(loaded), "save", [&](Fields& fields) { loaded.describe(fields); }));
  }
  EXPECT_GT(rejected, 0);
  EXPECT_GT(played, rejected);
}

// Rubble, a random handful of things for each player, and any amount of money.
TEST(OutpostBot, AnyStartIsPlayedWithoutFault) {
  int commands = 0;
  for (int seed = 1; seed <= (test::is_slow_build ? 4 : 60); ++seed) {
    Random random(seed);
    const Cell plots{random.between(1, 7), random.between(1, 5)};
    Scene scene(6 * plots.x, 5 * plots.y, random.between(1, 4), 2);
    scene.setup.fog = random.below(3) > 0;
    for (PlayerSetup& player : scene.setup.players)
      player = {.control = static_cast<Control>(random.between(1, 4)),
                .minerals = 400 * random.below(5),
                .gas = 100 * random.below(3)};
    for (int plot = 0; plot < plots.x * plots.y; ++plot) {
      const Cell corner{plot % plots.x * 6, plot / plots.x * 5};
      const Kind& kind =
          table().kinds[random.below(3) == 0 ? 0 : random.below(static_cast<int>(table().kinds.size()))];
      if (plot > 0 && random.below(5) == 0) {
        scene.rock(corner.x, corner.y, 6, 5);
      } else if (!kind.stands_on) {
        scene.put(kind.name, corner.x + 3, corner.y + 2.5,
                  random.below(static_cast<int>(scene.setup.players.size())));
      }
    }
    duels::Bout bout(scene.setup);
    for (auto& [player, mind] : bout.minds) {
      mind = [&, seat = player, inner = mind](const Sim& sim) {
        std::vector<Command> given = inner(sim);
        for (const Command& command : given) {
          ++commands;
          EXPECT_TRUE(!command.target || sim.known_to(seat).find(*command.target)) << "seed " << seed;
          EXPECT_TRUE(sim.world().grid().bounds().contains(command.place)) << "seed " << seed;
        }
        return given;
      };
    }
    bout.play_to(minutes);
  }
  EXPECT_GT(commands, 0);
}

}  // namespace
}  // namespace quarters::outpost::scenes
