#include <benchmark/benchmark.h>

#include "runner/run_of.hpp"
#include "support/flap_pilots.hpp"

namespace quarters::flap {
namespace {

// The argument is the rules: 0 for classic and 1 for modern.
Rules rules_of(const benchmark::State& state) { return static_cast<Rules>(state.range(0)); }

// Plays back ten minutes of the bot's flight through the runner.
void flap_ticks(benchmark::State& state) {
  constexpr int ticks = 60'000;
  RunOf<Sim, Bot> run(pilots::course(rules_of(state), 1));
  run.seat_bots();
  run.advance(ticks);
  for ([[maybe_unused]] const auto round : state) {
    run.seek(0);
    run.finish_playback();
  }
  state.counters["ticks_per_second"] = {static_cast<double>(run.tick()),
                                        benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(flap_ticks)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);

// The same flight in the sim alone.
void flap_sim_ticks(benchmark::State& state) {
  const Setup course = pilots::course(rules_of(state), 1);
  Bot bot(course, 0);
  std::vector<char> flaps;
  pilots::fly(course, 700,
              [&](const Sight& sight, int /*tick*/) { return flaps.emplace_back(bot.flaps(sight)) != 0; });
  for ([[maybe_unused]] const auto round : state) {
    Sim sim(course);
    Report<Event> report;
    for (const char flap : flaps) {
      if (flap != 0) sim.apply(0, {}, report);
      sim.step(report);
      report.events.clear();
    }
    if (sim.state().pipes_passed != 700) state.SkipWithError("the flight did not repeat itself");
  }
  state.counters["ticks_per_second"] = {static_cast<double>(flaps.size()),
                                        benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(flap_sim_ticks)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);

void flap_bot_on_20_seeds(benchmark::State& state) {
  pilots::BotFlight worst{.score = 2000};
  for ([[maybe_unused]] const auto round : state) {
    for (int seed = 1; seed <= 20; ++seed) {
      const pilots::BotFlight flight = pilots::fly_bot(pilots::course(rules_of(state), seed), 2000);
      worst = {std::min(worst.score, flight.score),
               std::min(worst.shortest_interval, flight.shortest_interval)};
    }
  }
  state.counters["fewest_pipes"] = worst.score;
  state.counters["shortest_interval"] = worst.shortest_interval;
}
BENCHMARK(flap_bot_on_20_seeds)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond)->Iterations(1);

void flap_rhythms_on_200_seeds(benchmark::State& state) {
  int best = 0;
  for ([[maybe_unused]] const auto round : state) {
    for (int seed = 1; seed <= 200; ++seed)
      best = std::max(best, pilots::best_of_all_rhythms(pilots::course(rules_of(state), seed)));
  }
  state.counters["best_score"] = best;
}
BENCHMARK(flap_rhythms_on_200_seeds)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond)->Iterations(1);

// How far people get under modern rules. The argument is their error of timing in milliseconds.
void flap_person(benchmark::State& state) {
  std::vector<int> scores;
  for ([[maybe_unused]] const auto round : state)
    scores = pilots::scores_of_a_person(Rules::modern, static_cast<double>(state.range(0)), 100, 300);
  state.counters["tenth_worst"] = scores[9];
  state.counters["median"] = scores[50];
  state.counters["tenth_best"] = scores[90];
}
BENCHMARK(flap_person)->DenseRange(20, 60, 20)->Unit(benchmark::kMillisecond)->Iterations(1);

}  // namespace
}  // namespace quarters::flap
