// Each release recorded the games in its outpost/, and the facts beside each. None of it may ever be changed.

#include <gmock/gmock.h>

#include "formats/outpost_facts.hpp"
#include "games/outpost/bot/bot.hpp"
#include "platform/desktop/files.hpp"
#include "support/desk_user.hpp"
#include "support/obey.hpp"
#include "support/outpost_rules.hpp"
#include "support/runs.hpp"

namespace quarters::outpost {
namespace {

using Match = RunOf<Sim, Bot>;

std::string sample(std::string_view name, std::string_view ending, int release = 1) {
  return desktop::read_file(
      format("{}/tests/formats/{}/outpost/{}.{}", QUARTERS_SOURCE_DIR, release, name, ending));
}

class OutpostOfVersion1 : public testing::TestWithParam<const char*> {
 protected:
  static std::unique_ptr<Match> played_through() {
    auto run = test::open_as<Match>(sample(GetParam(), "json"));
    run->finish_playback();
    return run;
  }
};

TEST_P(OutpostOfVersion1, HasItsThingsOrdersAndResultsAndGoesOn) {
  const auto run = played_through();
  EXPECT_EQ(test::facts_of(run->sim()), sample(GetParam(), "txt"));
  EXPECT_EQ(run->mismatch(), std::nullopt);
  EXPECT_TRUE(run->has_true_setup());
  if (run->over()) return;
  const std::int64_t score = run->result().score;
  run->advance(10 * game_info.ticks_per_second);
  EXPECT_GT(run->result().score, score);
}

TEST_P(OutpostOfVersion1, HasThemWhereTheCommandsLeadElsewhere) {
  const auto run = test::open_as<Match>(
      under_later_rules(sample(GetParam(), "json"), R"({"name": "worker", "speed": 0.1, "minerals": 55})"));
  run->finish_playback();
  EXPECT_TRUE(run->leans_on_snapshots());
  EXPECT_EQ(test::facts_of(run->sim()), sample(GetParam(), "txt"));
}

INSTANTIATE_TEST_SUITE_P(Samples, OutpostOfVersion1, testing::Values("finished", "battle", "mission"));

class OutpostOfVersion2 : public testing::TestWithParam<const char*> {};

TEST_P(OutpostOfVersion2, ASaveHasItsThingsAndOrdersAndGoesOn) {
  const auto run = test::open_as<Match>(sample(GetParam(), "json", 2));
  run->trust_snapshots();
  run->seek(run->recorded_ticks());
  EXPECT_EQ(test::facts_of(run->sim()), sample(GetParam(), "txt", 2));
  run->advance(2 * game_info.ticks_per_second);
  EXPECT_NE(test::facts_of(run->sim()), sample(GetParam(), "txt", 2));
}

INSTANTIATE_TEST_SUITE_P(Samples, OutpostOfVersion2, testing::Values("war", "computers", "mission"));

class OwnSaveOfVersion1 : public testing::Test, public test::DeskUser {
 protected:
  quarters::Run& continued(std::string_view name) {
    for (const char* ending : {"json", "card"})
      outside.storage.write(format("replays/outpost/saved/auto.{}", ending), sample(name, ending));
    relaunch({.language = ui::Language::en});
    frame();
    click("outpost.continue");
    for (int frames = 0; frames < 1000 && app->top().run()->playing_back(); ++frames) wait(1, 10);
    frame();
    return for_writing(*app->top().run());
  }

  void expect_a_best_for_winning_the_battle() {
    quarters::Run& run = continued("battle");
    // The game counts its player back in.
    wait(4, 10);
    test::obey(run, R"({"commands": [{"do": "surrender", "player": 1}, {"do": "surrender", "player": 2}]})");
    wait(2, 10);
    ASSERT_EQ(run.result().status, Status::won);
    EXPECT_EQ(app->scores().best(run.info(), run.contest()), run.result().score);
  }
};

TEST_F(OwnSaveOfVersion1, CountsForABestWhenItIsFinished) { expect_a_best_for_winning_the_battle(); }

TEST_F(OwnSaveOfVersion1, OfAMissionStillCompetesForThatMission) {
  const quarters::Run& run = continued("mission");
  EXPECT_TRUE(run.unaided());
  EXPECT_EQ(run.contest(), built_in_mission("2-long-night").contest());
}

}  // namespace
}  // namespace quarters::outpost
