#include <benchmark/benchmark.h>

#include "core/timing.hpp"
#include "games/blocks/bot/choose.hpp"
#include "support/blocks_bots.hpp"

namespace quarters::blocks {
namespace {

constexpr int bot_seeds = 10;

// 10,000 lines on each seed. The argument is 0 for modern rules and 1 for classic.
void blocks_bot_endurance(benchmark::State& state) {
  constexpr int lines = 10'000;
  int most_ticks = 0;
  int lasted = 0;
  for ([[maybe_unused]] const auto pass : state) {
    for (int seed = 1; seed <= bot_seeds; ++seed) {
      const State end =
          trials::played_by_bots(trials::solo_setup(static_cast<Rules>(state.range(0)), seed), lines);
      lasted += end.players[0].lines >= lines ? 1 : 0;
      most_ticks = std::max(most_ticks, end.ticks);
    }
  }
  state.counters["most_ticks"] = most_ticks;
  if (lasted < bot_seeds) state.SkipWithError("the bot lost, or ran out of ticks");
}
BENCHMARK(blocks_bot_endurance)->DenseRange(0, 1)->Iterations(1)->Unit(benchmark::kSecond);

// The argument is the strength that plays the one below it.
void blocks_bot_ladder(benchmark::State& state) {
  int wins = 0;
  int spins = 0;
  for ([[maybe_unused]] const auto pass : state) {
    for (int seed = 1; seed <= bot_seeds; ++seed) {
      const Player stronger =
          trials::played_by_bots(trials::match_setup(static_cast<int>(state.range(0)), seed)).players[0];
      wins += stronger.status == Status::won ? 1 : 0;
      spins += stronger.counts.spins;
    }
  }
  state.counters["wins_of_10"] = wins;
  state.counters["spins"] = spins;
  if (wins < 7) state.SkipWithError("it won fewer than 7 games of 10");
}
BENCHMARK(blocks_bot_ladder)->DenseRange(2, strongest)->Iterations(1)->Unit(benchmark::kSecond);

// Twenty matches between two bots of the argument's strength. Each must end within five minutes of play.
void blocks_bot_equals(benchmark::State& state) {
  constexpr int matches = 20;
  int finished = 0;
  int most_ticks = 0;
  for ([[maybe_unused]] const auto pass : state) {
    for (int seed = 1; seed <= matches; ++seed) {
      trials::Table table(trials::equal_match_setup(static_cast<int>(state.range(0)), seed));
      most_ticks = std::max(most_ticks, table.play(300 * ticks_per_second).ticks);
      finished += table.sim().result().over ? 1 : 0;
    }
  }
  state.counters["finished_of_20"] = finished;
  state.counters["most_seconds"] = static_cast<double>(most_ticks) / ticks_per_second;
  if (finished < matches) state.SkipWithError("a match lasted over five minutes");
}
BENCHMARK(blocks_bot_equals)->DenseRange(1, strongest)->Iterations(1)->Unit(benchmark::kSecond);

// The ticks of the first fifteen seconds, with the strongest in each of sixteen seats.
void blocks_bot_crowd(benchmark::State& state) {
  constexpr int ticks = 15 * ticks_per_second;
  double all = 0;
  double slowest = 0;
  for ([[maybe_unused]] const auto pass : state) {
    trials::Table table(trials::equal_match_setup(strongest, 1, most_boards));
    for (int tick = 0; tick < ticks; ++tick) {
      const double micros = processor_micros([&] { table.step(); });
      all += micros;
      slowest = std::max(slowest, micros);
    }
  }
  state.counters["mean_micros"] = all / ticks;
  state.counters["slowest_micros"] = slowest;
}
BENCHMARK(blocks_bot_crowd)->Iterations(1)->Unit(benchmark::kMillisecond);

// The time that the strongest takes over a piece, ten seconds into a match. It must fit in a frame.
void blocks_bot_choice(benchmark::State& state) {
  RunOf<Sim, Bot> run(trials::match_setup(strongest, 2));
  run.seat_bots();
  run.advance(10 * Sim::info.ticks_per_second);
  for ([[maybe_unused]] const auto pass : state) benchmark::DoNotOptimize(bot::choose(run.sim(), 0, true));
}
BENCHMARK(blocks_bot_choice)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace quarters::blocks
