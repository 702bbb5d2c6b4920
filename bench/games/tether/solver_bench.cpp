#include <benchmark/benchmark.h>

#include <chrono>

#include "games/tether/bot/solver.hpp"
#include "support/tether_levels.hpp"

namespace quarters::tether {
namespace {

// Solves each level once a round, and reports the wins, the slowest level and the slowest slice of work.
void measure_solver(benchmark::State& state, const std::vector<Sim>& levels) {
  using Clock = std::chrono::steady_clock;
  using Milliseconds = std::chrono::duration<double, std::milli>;
  int wins = 0;
  Milliseconds slowest{};
  Milliseconds slowest_slice{};
  for ([[maybe_unused]] const auto round : state) {
    wins = 0;
    for (const Sim& level : levels) {
      const auto began = Clock::now();
      Solver solver(level);
      while (solver.attempt().verdict == Attempt::Verdict::searching) {
        const auto slice_began = Clock::now();
        solver.work();
        slowest_slice = std::max<Milliseconds>(slowest_slice, Clock::now() - slice_began);
      }
      slowest = std::max<Milliseconds>(slowest, Clock::now() - began);
      wins += solver.attempt().verdict == Attempt::Verdict::solved ? 1 : 0;
    }
  }
  state.counters["levels"] = static_cast<double>(levels.size());
  state.counters["wins"] = wins;
  state.counters["slowest_ms"] = slowest.count();
  state.counters["slowest_slice_ms"] = slowest_slice.count();
}

void tether_solve_scattered(benchmark::State& state) {
  std::vector<Sim> levels;
  for (int seed = 1; seed <= 100; ++seed) levels.emplace_back(scenes::scattered_level(seed).level);
  measure_solver(state, levels);
}
BENCHMARK(tether_solve_scattered)->Unit(benchmark::kMillisecond)->Iterations(1);

void tether_solve_campaign(benchmark::State& state) {
  std::vector<Sim> levels;
  for (const EmbeddedFile& file : content_under("tether/")) levels.emplace_back(scenes::level_in(file));
  measure_solver(state, levels);
}
BENCHMARK(tether_solve_campaign)->Unit(benchmark::kMillisecond)->Iterations(1);

}  // namespace
}  // namespace quarters::tether
