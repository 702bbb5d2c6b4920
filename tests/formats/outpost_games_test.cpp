// Version 1 recorded the games in 1/outpost, and the facts beside each. None of it may ever be changed.

#include <gmock/gmock.h>

#include "formats/outpost_facts.hpp"
#include "games/outpost/bot/bot.hpp"
#include "platform/desktop/files.hpp"
#include "support/desk_user.hpp"
#include "support/obey.hpp"
#include "support/runs.hpp"

namespace quarters::outpost {
namespace {

using Match = RunOf<Sim, Bot>;

std::string sample(std::string_view name, std::string_view ending) {
  return desktop::read_file(format("{}/tests/formats/1/outpost/{}.{}", QUARTERS_SOURCE_DIR, name, ending));
}

// Stands for a later release, in which the same commands make another game.
class LaterBalance {
 public:
  LaterBalance() {
    for (Kind& kind : changeable_table().kinds) {
      kind.speed *= 0.8;
      kind.hp *= 2;
      kind.minerals += 5;
      if (kind.weapon) kind.weapon->damage += 3;
    }
  }
  LaterBalance(const LaterBalance&) = delete;
  LaterBalance& operator=(const LaterBalance&) = delete;
  // Row by row, since the lists of names point into the table.
  ~LaterBalance() { std::copy(kinds_.begin(), kinds_.end(), changeable_table().kinds.begin()); }

 private:
  std::vector<Kind> kinds_ = table().kinds;
};

class OutpostOfVersion1 : public testing::TestWithParam<const char*> {
 protected:
  static std::unique_ptr<Match> played_through() {
    auto run = test::open_as<Match>(sample(GetParam(), "json"));
    run->finish_playback();
    return run;
  }
};

TEST_P(OutpostOfVersion1, HasItsThingsOrdersAndResults) {
  const auto run = played_through();
  EXPECT_EQ(test::facts_of(run->sim()), sample(GetParam(), "txt"));
  EXPECT_EQ(run->mismatch(), std::nullopt);
  EXPECT_TRUE(run->has_true_setup());
  // While the rules bear version 1's name, the commands alone must lead there.
  if (sample(GetParam(), "json").find(Sim::rules()) != std::string::npos) {
    EXPECT_FALSE(run->leans_on_snapshots());
  }
}

TEST_P(OutpostOfVersion1, HasThemUnderAnotherBalanceTooAndGoesOn) {
  const LaterBalance balance;
  const auto run = played_through();
  EXPECT_TRUE(run->leans_on_snapshots());
  EXPECT_EQ(test::facts_of(run->sim()), sample(GetParam(), "txt"));
  if (run->over()) return;
  const std::int64_t score = run->result().score;
  run->advance(10 * game_info.ticks_per_second);
  EXPECT_GT(run->result().score, score);
}

INSTANTIATE_TEST_SUITE_P(Samples, OutpostOfVersion1, testing::Values("finished", "battle", "mission"));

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

TEST_F(OwnSaveOfVersion1, CountsUnderAnotherBalanceToo) {
  const LaterBalance balance;
  expect_a_best_for_winning_the_battle();
}

TEST_F(OwnSaveOfVersion1, OfAMissionStillCompetesForThatMission) {
  const quarters::Run& run = continued("mission");
  EXPECT_TRUE(run.unaided());
  EXPECT_EQ(run.contest(), built_in_mission("2-long-night").contest());
}

}  // namespace
}  // namespace quarters::outpost
