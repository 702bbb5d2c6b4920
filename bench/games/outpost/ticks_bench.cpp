#include <benchmark/benchmark.h>

#include "runner/run_of.hpp"
#include "support/outpost_duels.hpp"
#include "support/outpost_scenes.hpp"
#include "support/yardstick.hpp"

// What a tick costs, in baselines.
namespace quarters::outpost::ticks {
namespace {

constexpr int slices = 15;
constexpr const char* no_maps = "the benchmark maps are not present";

// The first tick includes giving the orders.
void ticks_of_20000(benchmark::State& state, armies::Drill (*make_drill)(), int ticks) {
  auto yardstick = test::Yardstick::in_slices(slices);
  if (!yardstick) return state.SkipWithError(no_maps);
  const armies::Drill drill = make_drill();
  for ([[maybe_unused]] const auto round : state) {
    Sim sim(drill.setup);
    Report<Event> report;
    double micros = processor_micros([&] { drill.give_orders(sim); });
    for (int tick = 0; tick < ticks; ++tick) {
      micros += processor_micros([&] { sim.step(report); });
      report.events.clear();
      if (tick % (ticks / slices) == 0) yardstick->take_a_slice();
    }
    state.counters = {{"in_baselines", micros / ticks / yardstick->micros()},
                      {"tick_us", micros / ticks},
                      {"units_left", static_cast<double>(sim.things().size())}};
  }
}
BENCHMARK_CAPTURE(
    ticks_of_20000, marching, [] { return armies::on_open_ground(20'000); }, 1500)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(
    ticks_of_20000, two_squares, [] { return armies::clash(100, 100); }, 300)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(
    ticks_of_20000, two_lines, [] { return armies::clash(200, 50); }, 300)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

// As `quarters bot` plays them, with `--record` or without. Only a recorded run takes checkpoints and
// snapshots.
void ticks_of_hard_games(benchmark::State& state, bool is_recorded) {
  auto yardstick = test::Yardstick::in_slices(slices);
  if (!yardstick) return state.SkipWithError(no_maps);
  for ([[maybe_unused]] const auto round : state) {
    double micros = 0;
    double ticks = 0;
    for (int seed = 1; seed <= slices; ++seed) {
      RunOf<Sim, Bot> run(duels::duel(seed, {Control::hard}, {Control::hard}));
      if (!is_recorded) run.forgo_keeping();
      micros += processor_micros([&] { run.advance(30 * duels::minute); });
      ticks += run.tick();
      yardstick->take_a_slice();
    }
    state.counters = {{"ticks_a_baseline", yardstick->micros() * ticks / micros},
                      {"times_real_time", ticks / game_info.ticks_per_second * 1e6 / micros}};
  }
}
BENCHMARK_CAPTURE(ticks_of_hard_games, played, false)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(ticks_of_hard_games, recorded, true)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace quarters::outpost::ticks
