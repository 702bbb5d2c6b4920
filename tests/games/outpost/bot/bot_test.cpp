#include "core/content.hpp"
#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

constexpr int minutes = 60 * seconds;

struct Outcome {
  std::optional<int> winner;
  int first_shot = 0;
};

Outcome play_default_map(std::string_view first, std::string_view second) {
  const auto run = test::open_as<Match>(format(
      R"({{"game": "outpost", "players": [{{"control": "{}"}}, {{"control": "{}"}}]}})", first, second));
  Outcome outcome;
  run->listen([&](const Event& event) {
    if (event.what == Happening::shot && outcome.first_shot == 0) outcome.first_shot = run->tick();
  });
  run->advance(20 * minutes);
  outcome.winner = run->sim().state().winner;
  return outcome;
}

TEST(OutpostBot, EachBeatsAnIdlePlayerAndTheEasierOnesWaitLonger) {
  for (const auto& [control, peace] : {std::pair{"easy", 8}, {"normal", 5}, {"hard", 4}}) {
    if (test::is_slow_build && peace > 4) continue;
    const Outcome outcome = play_default_map("human", control);
    EXPECT_EQ(outcome.winner, 1) << control;
    EXPECT_NEAR(outcome.first_shot, peace * minutes, 45 * seconds) << control;
  }
}

TEST(OutpostBot, TheHarderOneWinsFromEitherSeat) {
  if (test::is_slow_build) GTEST_SKIP() << "games this large need an optimised build";
  EXPECT_EQ(play_default_map("hard", "normal").winner, 0);
  EXPECT_EQ(play_default_map("normal", "hard").winner, 1);
  EXPECT_EQ(play_default_map("easy", "normal").winner, 1);
}

TEST(OutpostBot, InAHumansSeatItMinesBuildsAndKeepsUpItsSupply) {
  const auto run = test::open_as<Match>(R"({"game": "outpost", "players": [{}]})");
  run->seat_bots();
  int seconds_blocked = 0;
  for (int second = 0; second < 130; ++second) {
    run->advance(seconds);
    seconds_blocked += run->sim().player(0).supply >= run->sim().player(0).supply_cap;
  }
  EXPECT_LT(seconds_blocked, 15);
  const Survey survey(run->sim(), 0);
  EXPECT_GE(survey.workers.size(), 12U);
  EXPECT_GE(survey.soldiers.size(), 1U);
  EXPECT_GE(survey.count_planned(kind_named("depot")), 1);
  EXPECT_THAT(run->take_refusals(), testing::IsEmpty());
}

TEST(OutpostBot, HuntsDownEveryLastBuildingAndItsReplayVerifies) {
  Scene scene(40, 16, 2);
  scene.setup.players[1].control = Control::easy;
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
  auto setup = read_setup<Sim>(content("demos/outpost.json"), "demo");
  setup.players[0].control = Control::normal;
  const std::string text = write_setup<Sim>(setup);
  constexpr int end = 360;
  const auto whole = test::open_as<Match>(text);
  std::vector<std::string> saves;
  for (const int tick : {1, 12, 157, 300}) {
    whole->advance(tick - whole->tick());
    saves.push_back(whole->replay());
  }
  whole->advance(end - whole->tick());
  for (const std::string& save : saves) {
    const auto continued = test::open_as<Match>(save);
    continued->finish_playback();
    EXPECT_EQ(continued->mismatch(), std::nullopt);
    continued->advance(end - continued->tick());
    EXPECT_EQ(continued->replay(), whole->replay());
  }
}

}  // namespace
}  // namespace quarters::outpost::scenes
