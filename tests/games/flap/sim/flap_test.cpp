#include "games/flap/sim/course.hpp"
#include "runner/link.hpp"
#include "support/flap_pilots.hpp"
#include "support/runs.hpp"
#include "support/slow_build.hpp"

namespace quarters::flap {
namespace {

using FlapRun = RunOf<Sim, Bot>;

std::unique_ptr<FlapRun> start(std::string_view rules, int seed = 1) {
  return test::open_as<FlapRun>(format(R"({{"game": "flap", "rules": "{}", "seed": {}}})", rules, seed));
}

TEST(Flap, NothingMovesBeforeTheFirstFlap) {
  const auto run = start("modern");
  run->advance(500);
  EXPECT_EQ(run->tick(), 500);
  EXPECT_EQ(run->result().status, Status::ready);
  EXPECT_EQ(run->sim().state().birds[0].flight.box(), (Rect{80, 300, 34, 24}));
  ASSERT_EQ(run->sim().state().pipes.size(), 1U);
  EXPECT_EQ(run->sim().state().pipes[0].x, 543);
}

TEST(Flap, ClassicRisesFiftyFivePixelsAndThenFallsEverFaster) {
  const auto run = start("classic");
  run->give({});
  run->advance(11);
  EXPECT_EQ(run->sim().state().birds[0].flight.y, 245);
  run->advance(2);
  EXPECT_DOUBLE_EQ(run->sim().state().birds[0].flight.y, 245 + 1 + 1.03 * 1.03);
}

TEST(Flap, AClassicFlapStartsTheRiseAgain) {
  const auto run = start("classic");
  run->give({});
  run->advance(4);
  run->give({});
  run->advance(11);
  EXPECT_EQ(run->sim().state().birds[0].flight.y, 300 - 15 * 5);
}

TEST(Flap, ModernFallsNoFasterThanItsTerminalVelocityAndEndsOnTheGround) {
  const auto run = start("modern");
  run->give({});
  run->advance(1000);
  EXPECT_EQ(run->result().status, Status::lost);
  EXPECT_EQ(run->sim().state().birds[0].flight.velocity, 7);
  EXPECT_EQ(run->sim().state().birds[0].flight.box().bottom(), 600);
}

TEST(Flap, TheCeilingEndsTheGame) {
  const auto run = start("classic");
  while (!run->over()) {
    run->give({});
    run->advance();
  }
  EXPECT_EQ(run->tick(), 60);
}

TEST(Flap, OnlyTheRoundBodyTouchesUnderModernRules) {
  const Pipe pipe{.x = 106, .gap_top = 302, .gap_bottom = 450};
  EXPECT_TRUE(touches(Rules::classic, bird_start, pipe));
  EXPECT_FALSE(touches(Rules::modern, bird_start, pipe));
  EXPECT_TRUE(touches(Rules::modern, bird_start.moved({0, -10}), pipe));
}

TEST(Flap, SpeedRisesWithEachPipeUpToALimit) {
  EXPECT_EQ(speed_after(0), 1.2);
  EXPECT_EQ(speed_after(1), 1.22);
  EXPECT_EQ(speed_after(60), 2.4);
  EXPECT_EQ(speed_after(1000), 2.4);
}

class FlapRules : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Both, FlapRules, testing::Values("classic", "modern"));

TEST_P(FlapRules, TheBotFliesFairlyAndEveryPipeScoresOnce) {
  for (int seed = 1; seed <= 3; ++seed) {
    const auto run = start(GetParam(), seed);
    int last_flap = -fair_flap_interval;
    run->listen([&](Event event) {
      if (event.kind != Event::Kind::flapped) return;
      EXPECT_GE(run->tick() - last_flap, fair_flap_interval);
      last_flap = run->tick();
    });
    run->seat_bots();
    run->advance(12'000);
    const State& state = run->sim().state();
    ASSERT_EQ(state.status, Status::playing) << "seed " << seed;
    EXPECT_EQ(run->result().score, ceil_to_int((state.travelled - (543 + 45 - 80)) / 200));
    EXPECT_GT(state.pipes.back().x, field_size.x);
  }
}

// The benchmarks fly 20 seeds, and try every rhythm on 200.
TEST_P(FlapRules, TheBotPassesTwoThousandPipes) {
  const int enough = test::is_slow_build ? 100 : 2000;
  const pilots::BotFlight flight = pilots::fly_bot(start(GetParam(), 4)->setup(), enough);
  EXPECT_EQ(flight.score, enough);
  EXPECT_GE(flight.shortest_interval, fair_flap_interval);
}

TEST_P(FlapRules, NoSteadyRhythmGetsFar) {
  const int phase_step = test::is_slow_build ? 40 : 5;
  for (int seed = 1; seed <= 3; ++seed)
    EXPECT_LE(pilots::best_of_all_rhythms(start(GetParam(), seed)->setup(), phase_step), 10)
        << "seed " << seed;
}

TEST_P(FlapRules, AMinuteFitsInALinkOfAThousandCharacters) {
  const auto run = start(GetParam(), 1'234'567'890);
  run->seat_bots();
  run->advance(6000);
  ASSERT_EQ(run->tick(), 6000);
  const std::string link = link_to(run->replay());
  RecordProperty("characters", static_cast<int>(link.size()));
  EXPECT_LT(link.size(), 1000U);
  const auto opened = test::open_as<FlapRun>(link);
  opened->finish_playback();
  EXPECT_EQ(opened->hash(), run->hash());
}

// The view draws the course from the seed alone.
TEST_P(FlapRules, TheCourseIsTheSameWithoutAFlight) {
  const auto run = start(GetParam(), 9);
  run->seat_bots();
  run->advance(5000);
  const State& state = run->sim().state();
  Random random(9);
  std::vector<Pipe> course;
  course.reserve(static_cast<std::size_t>(state.pipes_made));
  for (int made = 0; made < state.pipes_made; ++made)
    course.push_back(next_pipe(run->setup(), course, made, random));
  EXPECT_NEAR(course.back().x - state.travelled, state.pipes.back().x, 1e-6);
  EXPECT_EQ(course.back().gap_top, state.pipes.back().gap_top);
}

TEST(Flap, TheLastOfSeveralBirdsWinsAndEachKeepsItsScore) {
  const auto run = test::open_as<FlapRun>(R"({"game": "flap", "players": 3})");
  Bot pilot(run->setup(), 1);
  // Bird 0 flaps once, and bird 2 never.
  run->give({}, 0);
  while (!run->over()) {
    if (run->result(1).score < 3 && pilot.flaps(run->sim().sight(1))) run->give({}, 1);
    run->advance();
  }
  EXPECT_EQ(run->sim().winner(), 1);
  EXPECT_EQ(run->sim().sight(1).status, Status::won);
  EXPECT_EQ(run->sim().sight(1).score, 3);
  EXPECT_EQ(run->sim().sight(2).score, 0);
  EXPECT_FALSE(run->result().counts);
  EXPECT_THAT(run->view(), testing::HasSubstr(R"("status":"lost","score":0,"hash")"));
  EXPECT_THAT(run->view(), testing::HasSubstr(R"({"status":"won","score":3,"bird")"));
}

TEST(Flap, BirdsThatFallTogetherTieAndOneThatIsDownCannotFlap) {
  const auto run = test::open_as<FlapRun>(R"({"game": "flap", "players": 2})");
  run->give({}, 0);
  run->advance(120);
  run->give({}, 0);
  EXPECT_THAT(run->take_refusals(), testing::ElementsAre("the bird of player 0 is down"));

  run->cut_back_to({0, 1});
  run->give({}, 1);
  run->advance(1000);
  EXPECT_TRUE(run->over());
  EXPECT_EQ(run->sim().winner(), std::nullopt);
}

TEST(Flap, ClassicGapsKeepToTheirRange) {
  const auto run = start("classic");
  run->seat_bots();
  for (int i = 0; i < 100; ++i) {
    run->advance(100);
    const Pipe& pipe = run->sim().state().pipes.back();
    EXPECT_EQ(pipe.gap_bottom - pipe.gap_top, 100);
    EXPECT_THAT(pipe.gap_top, testing::AllOf(testing::Ge(50), testing::Le(300)));
  }
}

TEST(Flap, EachGapHasItsOwnBest) {
  EXPECT_EQ(start("classic")->contest(), "classic-100");
  EXPECT_EQ(test::open_as<FlapRun>(R"({"game": "flap", "rules": "classic", "gap": 120})")->contest(),
            "classic-120");
  EXPECT_EQ(start("modern")->contest(), "modern");
}

}  // namespace
}  // namespace quarters::flap
