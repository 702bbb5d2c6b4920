#include "games/flap/bot/bot.hpp"
#include "support/runs.hpp"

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
  EXPECT_EQ(run->sim().state().bird.box(), (Rect{80, 300, 34, 24}));
  ASSERT_EQ(run->sim().state().pipes.size(), 1U);
  EXPECT_EQ(run->sim().state().pipes[0].x, 543);
}

TEST(Flap, ClassicRisesFiftyFivePixelsAndThenFallsEverFaster) {
  const auto run = start("classic");
  run->give({});
  run->advance(11);
  EXPECT_EQ(run->sim().state().bird.y, 245);
  run->advance(2);
  EXPECT_DOUBLE_EQ(run->sim().state().bird.y, 245 + 1 + 1.03 * 1.03);
}

TEST(Flap, AClassicFlapStartsTheRiseAgain) {
  const auto run = start("classic");
  run->give({});
  run->advance(4);
  run->give({});
  run->advance(11);
  EXPECT_EQ(run->sim().state().bird.y, 300 - 15 * 5);
}

TEST(Flap, ModernFallsNoFasterThanItsTerminalVelocityAndEndsOnTheGround) {
  const auto run = start("modern");
  run->give({});
  run->advance(1000);
  EXPECT_EQ(run->result().status, Status::lost);
  EXPECT_EQ(run->sim().state().bird.velocity, 7);
  EXPECT_EQ(run->sim().state().bird.box().bottom(), 600);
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
      if (event != Event::flapped) return;
      EXPECT_GE(run->tick() - last_flap, fair_flap_interval);
      last_flap = run->tick();
    });
    run->seat_bots();
    run->advance(12'000);
    const State& state = run->sim().state();
    ASSERT_EQ(state.status, Status::playing) << "seed " << seed;
    EXPECT_EQ(state.score, ceil_to_int((state.travelled - (543 + 45 - 80)) / 200));
    EXPECT_GT(state.pipes.back().x, field_size.x);
  }
}

TEST_P(FlapRules, NoSteadyRhythmGetsFar) {
  for (int period = 10; period <= 70; ++period) {
    const auto run = start(GetParam(), period);
    while (!run->over()) {
      run->give({});
      run->advance(period);
    }
    EXPECT_LE(run->result().score, 10) << "period " << period;
  }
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
