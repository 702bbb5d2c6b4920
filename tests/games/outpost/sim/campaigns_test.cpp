#include "core/hash.hpp"
#include "games/outpost/sim/campaign_plays.hpp"
#include "games/outpost/sim/scene.hpp"

// The missions that have difficulties are won and lost at each.
namespace quarters::outpost::campaigns {
namespace {

class OutpostCampaigns : public testing::TestWithParam<std::size_t> {
 protected:
  // Its first second has passed, in which the mission sets the scene.
  static Campaigner begun(Difficulty difficulty) {
    outpost::Setup setup = built_in_mission(plays[GetParam()].mission);
    if (setup.mission) setup.mission->difficulty = difficulty;
    Campaigner game(setup);
    game.wait(1);
    return game;
  }
};

TEST_P(OutpostCampaigns, IsWonAtEachDifficultyAgainstMoreEnemies) {
  if (test::is_slow_build) GTEST_SKIP() << "whole games take too long without optimisation";
  std::vector<int> enemies_beaten;
  for (const Difficulty difficulty : difficulties) {
    Campaigner game = begun(difficulty);
    plays[GetParam()].script(game);
    EXPECT_EQ(game.status(), Status::won) << quarters::name_of(difficulty) << ": " << game.last_message();
    enemies_beaten.push_back(game.sim().player(game.sim().player(1).is_friend_of(0) ? 2 : 1).units_lost);
  }
  EXPECT_GT(enemies_beaten.back(), enemies_beaten.front());
}

TEST_P(OutpostCampaigns, IsLostByNeglectAndSoonerOnHardThanOnEasy) {
  if (test::is_slow_build) GTEST_SKIP() << "whole games take too long without optimisation";
  std::vector<int> lengths;
  for (const Difficulty difficulty : difficulties) {
    Campaigner game = begun(difficulty);
    game.wait(1800);
    EXPECT_EQ(game.status(), Status::lost) << quarters::name_of(difficulty);
    lengths.push_back(game.clock());
  }
  EXPECT_LT(lengths.back(), lengths.front());
}

TEST_P(OutpostCampaigns, GoesOnTheSameFromASave) {
  Campaigner game = begun(Difficulty::hard);
  game.wait(test::is_slow_build ? 1 : 40);
  const std::string saved =
      write_json([&](Fields& fields) { for_writing(game.sim().state()).describe(fields); });
  Sim resumed(game.setup(), state_from(saved, game.setup().rules()));
  game.wait(test::is_slow_build ? 1 : 100);
  Report<Event> report;
  while (resumed.state().tick < game.sim().state().tick && !resumed.state().over) resumed.step(report);
  EXPECT_EQ(hash_of(resumed.state()), hash_of(game.sim().state()));
}

INSTANTIATE_TEST_SUITE_P(Each, OutpostCampaigns, testing::Range<std::size_t>(0, plays.size()),
                         [](const testing::TestParamInfo<std::size_t>& place) {
                           std::string name(plays[place.param].mission);
                           std::replace(name.begin(), name.end(), '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace quarters::outpost::campaigns
