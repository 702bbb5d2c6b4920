#include <gmock/gmock.h>

#include "catalogue/catalogue.hpp"
#include "core/content.hpp"
#include "core/json_difference.hpp"
#include "games/flap/bot/bot.hpp"
#include "runner/divergence.hpp"
#include "support/runs.hpp"
#include "support/slow_build.hpp"

namespace quarters {
namespace {

// After every tick it goes back to a checkpoint and plays forward again. It tells the first difference.
std::optional<std::string> first_desync(Run& run, int ticks) {
  for (int i = 0; i < ticks && !run.over(); ++i) {
    run.advance();
    const std::string live = run.state_json();
    run.seek(run.tick() - 1);
    run.advance();
    if (const auto field = first_difference(live, run.state_json()))
      return format("tick {}: {}", run.tick(), *field);
  }
  return std::nullopt;
}

class Sync : public testing::TestWithParam<std::string> {};

TEST_P(Sync, GoingBackAndPlayingAgainAtEveryTickChangesNothing) {
  const auto open_demo = [] {
    auto run = open_run(starters(), content(format("demos/{}.json", GetParam())), "demo").run;
    run->seat_bots();
    // Into the thick of it.
    run->advance(5 * run->info().ticks_per_second - 10);
    return run;
  };
  const auto run = open_demo();
  const auto straight = open_demo();
  const int ticks = test::is_slow_build ? 40 : 8 * run->info().ticks_per_second;
  EXPECT_EQ(first_desync(*run, ticks), std::nullopt);
  straight->advance(ticks);
  EXPECT_EQ(run->hash(), straight->hash());
  EXPECT_GT(run->mark().commands, 0);
}

INSTANTIATE_TEST_SUITE_P(Game, Sync, testing::Values("outpost", "tether", "blocks", "flap"),
                         [](const auto& game) { return game.param; });

// It counts its steps outside its state.
struct CountingSim : flap::Sim {
  using flap::Sim::Sim;
  static inline int steps = 0;
  static inline int flaps_at_step = -1;

  void step(Report<Event>& report) {
    if (++steps == flaps_at_step) apply(0, {}, report);
    flap::Sim::step(report);
  }
};

using CountingRun = RunOf<CountingSim, flap::Bot>;

TEST(Sync, APlantedDifferenceIsNamed) {
  CountingRun run({});
  run.seat_bots();
  run.advance(20);
  CountingSim::flaps_at_step = CountingSim::steps + 1;
  EXPECT_THAT(first_desync(run, 5).value_or(""), testing::StartsWith("tick 21: birds[0]."));
}

TEST(Checkpoints, GoingBackInALongRunPlaysLittleAgain) {
  CountingRun run({});
  run.seat_bots();
  run.advance(test::is_slow_build ? 30'000 : 300'000);
  ASSERT_FALSE(run.over());
  const int end = run.tick();
  const auto steps_to = [&](int tick) {
    const int before = CountingSim::steps;
    run.cut_back_to(run.start_of(tick));
    return CountingSim::steps - before;
  };
  EXPECT_LT(steps_to(end - 1), Timeline<CountingSim>::ticks_between_checkpoints);
  EXPECT_LT(steps_to(end / 2), end / 10);
  EXPECT_LT(steps_to(end / 2 - 1), end / 10);
}

TEST(Divergence, IsTheFirstTickAndFieldInWhichTwoReplaysDiffer) {
  const auto replay = [](int second_flap) {
    return open_run(starters(),
                    format(R"({{"replay": 1, "setup": {{"game": "flap"}}, "ticks": 80,
                                "commands": [[0, {{"do": "flap"}}], [{}, {{"do": "flap"}}]]}})",
                           second_flap),
                    "replay")
        .run;
  };
  EXPECT_FALSE(first_divergence(*replay(30), *replay(30)));
  const Divergence found = first_divergence(*replay(30), *replay(40)).value_or(Divergence{});
  EXPECT_EQ(found.tick, 31);
  EXPECT_THAT(found.field, testing::StartsWith("birds[0]."));
}

TEST(Divergence, NamesAMissingKeyOrItem) {
  EXPECT_EQ(first_difference(R"({"a": [1], "b": 2})", R"({"a": [1, 5], "b": 3})"), "a[1]: nothing, but 5");
  EXPECT_EQ(first_difference(R"({"a": {}})", R"({"a": {"c": true}})"), "a.c: nothing, but true");
  EXPECT_EQ(first_difference(R"({"a": 1, "b": 2})", R"({"b": 2, "a": 1})"), std::nullopt);
}

}  // namespace
}  // namespace quarters
