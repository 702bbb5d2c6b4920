// The replays of tests/cases/outpost, on each of which version 1 went wrong.

#include <fstream>
#include <sstream>

#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

std::unique_ptr<Match> open_case(std::string_view name) {
  std::stringstream text;
  text << std::ifstream(format("{}/tests/cases/outpost/{}.json", QUARTERS_SOURCE_DIR, name)).rdbuf();
  return test::open_as<Match>(text.str());
}

std::unique_ptr<Match> played_case(std::string_view name) {
  auto run = open_case(name);
  run->finish_playback();
  return run;
}

std::vector<Thing> all_called(const Match& run, std::string_view name) {
  std::vector<Thing> things = run.sim().things();
  std::erase_if(things, [&](const Thing& thing) { return thing.kind->name != name; });
  return things;
}

TEST(OutpostCases, WorkersRalliedToASpentPatchMineTheNext) {
  const auto run = played_case("rally-on-spent-patch");
  const std::vector<Thing> workers = all_called(*run, "worker");
  ASSERT_EQ(workers.size(), 3U);
  for (const Thing& worker : workers) {
    ASSERT_TRUE(worker.is_ordered_to(Verb::gather));
    EXPECT_EQ(worker.orders[0].target, 3);
  }
}

TEST(OutpostCases, LoadsDoNotGoRoundARidge) {
  EXPECT_NEAR(played_case("delivery-behind-ridge")->sim().player(0).minerals, 208, 8);
}

TEST(OutpostCases, ABuilderWalksRoundAnother) {
  EXPECT_EQ(all_called(*played_case("builder-behind-builder"), "barracks").size(), 2U);
}

TEST(OutpostCases, AllGiveUpATargetThatCannotBeReached) {
  const auto run = open_case("unreachable-target");
  run->seek(40 * seconds);
  const std::vector<Thing> riflemen = all_called(*run, "rifleman");
  ASSERT_EQ(riflemen.size(), 20U);
  for (const Thing& unit : riflemen) {
    EXPECT_THAT(unit.orders, testing::IsEmpty());
    EXPECT_LT(distance(unit.position, {5, 8}), 4);
  }
}

TEST(OutpostCases, AnArmyBreaksTheDepotThatSealsAPass) {
  const auto run = played_case("walled-pass");
  EXPECT_EQ(run->sim().find(2), nullptr);
  for (const Thing& unit : all_called(*run, "rifleman")) EXPECT_GT(unit.position.x, 60);
}

TEST(OutpostCases, EachTankInAMazeArrivesOrGivesUpWithinTwoMinutesOfGettingNoNearer) {
  if (test::is_slow_build) GTEST_SKIP() << "minutes of a crowd need an optimised build";
  const auto run = open_case("maze-deadlock");
  std::map<int, std::pair<double, int>> nearest_and_when;
  for (int tick = 1200 + seconds; tick <= run->recorded_ticks(); tick += seconds) {
    run->seek(tick);
    for (const Thing& tank : run->sim().things()) {
      if (tank.orders.empty()) continue;
      const nav::Path way =
          run->sim().world().ground_for(tank.row()).route(tank.position, tank.orders[0].destination());
      const std::pair now{length_from(tank.position, way), tick};
      auto& best = nearest_and_when.emplace(tank.id, now).first->second;
      best = std::min(best, now);
      ASSERT_LE(tick - best.second, 120 * seconds) << tank.id;
    }
  }
  for (const Thing& tank : run->sim().things()) EXPECT_THAT(tank.orders, testing::IsEmpty());
}

}  // namespace
}  // namespace quarters::outpost::scenes
