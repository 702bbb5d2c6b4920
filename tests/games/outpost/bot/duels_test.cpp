#include <gtest/gtest.h>

#include <set>

#include "support/outpost_duels.hpp"
#include "support/outpost_tutorial.hpp"
#include "support/slow_build.hpp"

// A sample of what bench/games/outpost/opponents_bench.cpp measures over twenty seeds.
namespace quarters::outpost::duels {
namespace {

class OutpostDuel : public testing::Test {
 protected:
  void SetUp() override {
    if (test::is_slow_build) GTEST_SKIP() << "whole games need an optimised build";
  }
};

TEST_F(OutpostDuel, HardBeatsEasyOnARandomMap) {
  Bout bout(duel(7, {Control::hard}, {Control::easy}));
  bout.play_to(30 * minute);
  EXPECT_EQ(bout.winner(), seat_for(7));
}

TEST_F(OutpostDuel, HardBeatsNormalAndTheyUseTheWholeGame) {
  Bout bout(duel(1, {Control::hard}, {Control::normal}));
  std::set<std::string> made;
  std::set<Happening> done;
  bout.listener = [&](const Event& event) {
    done.insert(event.what);
    if (event.what == Happening::finished || event.what == Happening::trained) made.insert(event.kind->name);
  };
  bout.play_to(30 * minute);
  EXPECT_EQ(bout.winner(), seat_for(1));
  for (const char* kind :
       {"headquarters", "refinery", "academy", "factory", "airfield", "bunker", "medic", "tank"})
    EXPECT_TRUE(made.contains(kind)) << "nobody made " << kind;
  for (const Happening what :
       {Happening::researched, Happening::entered, Happening::healed, Happening::deployed, Happening::used})
    EXPECT_TRUE(done.contains(what)) << "no happening " << static_cast<int>(what);
}

TEST_F(OutpostDuel, HardBeatsEasyByTheFiguresOfVersion1) {
  Bout bout(skirmish(default_map, 1, {Control::easy, Control::hard}, {}, 1));
  bout.play_to(30 * minute);
  EXPECT_EQ(bout.winner(), seat_for(1));
}

TEST_F(OutpostDuel, EasyLeavesSixMinutesOfPeaceAndThenBeatsAnIdlePlayer) {
  for (const int seed : {1, 8}) {
    Bout bout(duel(seed, {Control::easy}, {Control::human}));
    EXPECT_GE(peace_for(bout, 1 - seat_for(seed), 30 * minute), 6 * minute);
    bout.play_to(30 * minute);
    EXPECT_EQ(bout.winner(), seat_for(seed));
  }
}

TEST_F(OutpostDuel, EasyLosesToTheTutorialsPlanPlayedSlowly) {
  const outpost::Setup setup = skirmish(default_map, 1, {Control::human, Control::easy});
  Bout bout(setup);
  tutorial::Pupil pupil(setup);
  bout.minds[0] = [&](const Sim& sim) { return pupil.think(sim); };
  bout.play_to(30 * minute);
  EXPECT_EQ(bout.winner(), 0);
}

TEST_F(OutpostDuel, LeftAloneHardGrowsWithBusyWorkersAndNoLongSupplyBlock) {
  Bout bout(skirmish(default_map, 3, {Control::hard}));
  int seconds_blocked = 0;
  int idle_seconds = 0;
  while (bout.tick() < 7 * minute) {
    bout.play_to(bout.tick() + ticks_in(1));
    const Situation own(bout.sim, 0);
    seconds_blocked += own.purse.supply >= own.purse.supply_cap ? 1 : 0;
    for (const Thing* worker : own.workers) idle_seconds += worker->orders.empty() ? 1 : 0;
  }
  EXPECT_GE(bout.sim.player(0).supply, 60);
  EXPECT_LT(seconds_blocked, 25);
  EXPECT_LT(idle_seconds, 120);
}

TEST_F(OutpostDuel, HardSurvivesRushesOfWorkersAndOfRiflemen) {
  for (const auto& [barracks, wave] : {std::pair{0, 4}, {0, 10}, {2, 4}, {3, 6}}) {
    Bout bout(skirmish(default_map, 1, {Control::human, Control::hard}));
    bout.minds[0] = Rush(0, barracks, wave);
    EXPECT_LT(peace_for(bout, 1, 4 * minute), 4 * minute) << "the rush never came";
    bout.play_to(6 * minute);
    EXPECT_GT(bout.sim.player(1).supply, 2 * bout.sim.player(0).supply) << barracks << " barracks, " << wave;
  }
}

TEST_F(OutpostDuel, TwoAlliesWinTogether) {
  outpost::Setup setup =
      skirmish("saltpan", 1, {Control::easy, Control::normal, Control::easy, Control::normal});
  for (int player = 0; player < 4; ++player) setup.players[player].team = player % 2;
  Bout bout(setup);
  bout.play_to(30 * minute);
  EXPECT_EQ(bout.winner(), 1);
  EXPECT_GT(bout.sim.player(1).destroyed, 0);
  EXPECT_GT(bout.sim.player(3).destroyed, 0);
}

TEST_F(OutpostDuel, EightPlayersAllGetGoing) {
  Bout bout(skirmish(random_map_name, 5, std::vector(8, Control::hard)));
  bout.play_to(3 * minute);
  for (int player = 0; player < 8; ++player) EXPECT_GE(bout.sim.player(player).supply, 20) << player;
}

}  // namespace
}  // namespace quarters::outpost::duels
