#include <benchmark/benchmark.h>

#include "core/timing.hpp"
#include "support/baseline_search.hpp"
#include "support/outpost_theatre.hpp"

namespace quarters::outpost {
namespace {

// At 48 frames a second, so every other frame has a tick. Nothing is baked beforehand but the first frame,
// and it ends when fewer than 1,000 units are left.
void battle_on_screen(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    Theatre theatre(pitched_battle(48, 13), {1280, 720}, 24);
    theatre.draw({.still = true});
    charge(theatre);
    double ticking = 0;
    double drawing = 0;
    double between = 0;
    std::size_t most_batches = 0;
    std::vector<double> frames;
    while (theatre.sim.things().size() >= 1000 && frames.size() < 1000) {
      const double tick = processor_micros([&] { theatre.wait(1); });
      const double draw = processor_micros(
          [&] { most_batches = std::max(most_batches, theatre.draw({.blend = 0}).batches.size()); });
      between += processor_micros([&] { theatre.draw({.blend = 0.5}); });
      ticking += tick;
      drawing += draw;
      frames.push_back(tick + draw);
    }
    std::sort(frames.begin(), frames.end());
    const auto count = static_cast<double>(frames.size());
    state.counters = {{"ticks", count},
                      {"frame_between_us", between / count},
                      {"tick_us", ticking / count},
                      {"draw_us", drawing / count},
                      {"both_p95_us", frames[frames.size() * 95 / 100]},
                      {"most_batches", static_cast<double>(most_batches)}};
  }
}
BENCHMARK(battle_on_screen)->Iterations(1)->Unit(benchmark::kMillisecond);

// The yardstick of bench/battle.js.
void battle_baseline(benchmark::State& state) {
  const auto land = test::benchmark_map("Aftershock");
  if (!land) return state.SkipWithError("the benchmark maps are not present");
  for ([[maybe_unused]] const auto round : state)
    state.counters["baseline_us"] = test::baseline_query_micros(land->map.walkable(), land->queries);
}
BENCHMARK(battle_baseline)->Iterations(1);

}  // namespace
}  // namespace quarters::outpost
