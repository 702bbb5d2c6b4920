// Each line of 1/contests.txt has a game, the name under which version 1 stored a best, and the setup of that
// contest: a file of content/, or JSON. Whatever the contest is called now, that best must be shown.

#include <gmock/gmock.h>

#include <sstream>

#include "core/content.hpp"
#include "games/flap/view/aviary.hpp"
#include "games/outpost/lobby/campaign.hpp"
#include "games/tether/view/campaign.hpp"
#include "platform/desktop/files.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"

namespace quarters {
namespace {

class BestsOfVersion1 : public testing::Test, public test::DeskUser {
 protected:
  struct Best {
    std::string setup;
    std::int64_t score = 0;
  };

  BestsOfVersion1() {
    std::istringstream lines(desktop::read_file(QUARTERS_SOURCE_DIR "/tests/formats/1/contests.txt"));
    std::map<std::string, std::int64_t> scores;
    for (std::string game, contest, setup; std::getline(lines >> game >> contest >> std::ws, setup);) {
      const std::string file = format("scores/{}/{}.json", game, contest);
      const bool is_timed = game == "tether" || contest.find("sprint") != std::string::npos;
      // Each differs from the others, and is enough for any medal or bird.
      const std::int64_t score = scores.emplace(file, std::ssize(scores) + 200).first->second;
      outside.storage.write(file, format(R"({{"version": 1, "best": {}, "timed": {}}})", score, is_timed));
      bests.push_back({setup.starts_with('{') ? setup : std::string(content(setup)), score});
    }
    relaunch({.language = ui::Language::en});
  }

  std::vector<Best> bests;
};

TEST_F(BestsOfVersion1, AreEachShownForTheirSetup) {
  ASSERT_GT(bests.size(), 100);
  for (const Best& best : bests) {
    // A seed gives another random map in each version, and a best belongs to the map that it was set on.
    std::string setup = best.setup;
    if (setup.find(R"("map": "random")") != std::string::npos) setup.insert(1, R"("version": 1, )");
    const auto run = open_run(starters(), setup, "setup").run;
    EXPECT_EQ(app->scores().best(run->info(), run->contest()), best.score) << setup.substr(0, 200);
  }
}

TEST_F(BestsOfVersion1, KeepTheirMedalsBirdsAndMissions) {
  EXPECT_EQ(tether::medals_won(app->scores()), 90);
  const auto is_earned = [&](const flap::Species& bird) { return bird.is_earned(app->scores()); };
  EXPECT_GE(std::count_if(flap::aviary().begin(), flap::aviary().end(), is_earned), 8);
  EXPECT_THAT(outpost::campaign_progress(*app).summary, testing::StartsWith("6 of "));
}

TEST_F(BestsOfVersion1, OfOnesOwnMissionStandsUntilItIsBeatenAndIsNeverRewritten) {
  const auto own = std::find_if(bests.begin(), bests.end(), [](const Best& best) {
    return best.setup.find("My own") != std::string::npos;
  });
  ASSERT_NE(own, bests.end());
  const auto run = open_run(starters(), own->setup, "setup").run;
  std::string richer = own->setup;
  richer.insert(1, R"("players": [{"minerals": 9000}, {}], )");
  const auto copy = open_run(starters(), richer, "setup").run;
  Scores& scores = app->scores();
  EXPECT_EQ(scores.offer(run->info(), run->contest(), own->score - 1), Scores::Verdict::not_best);
  EXPECT_EQ(scores.offer(copy->info(), copy->contest(), 9000), Scores::Verdict::stored);
  EXPECT_EQ(scores.best(run->info(), run->contest()), own->score);
  EXPECT_EQ(scores.offer(run->info(), run->contest(), own->score + 1), Scores::Verdict::stored);
  EXPECT_EQ(scores.best(run->info(), run->contest()), own->score + 1);
}

}  // namespace
}  // namespace quarters
