#include <benchmark/benchmark.h>

#include <ctime>

#include "cabinet/fair_play.hpp"
#include "games/tether/view/daily.hpp"
#include "runner/calendar.hpp"

namespace quarters::tether {
namespace {

// Making a level includes solving it, and the player waits for that.
void tether_daily_levels(benchmark::State& state) {
  constexpr std::int64_t new_year_2027 = 1'798'761'600;
  std::int64_t day = 0;
  std::clock_t longest = 0;
  for ([[maybe_unused]] const auto round : state) {
    const std::clock_t began = std::clock();
    benchmark::DoNotOptimize(
        daily_level(daily_seeding(day_of(new_year_2027 + 86'400 * day++)).forced.value_or(0)));
    longest = std::max(longest, std::clock() - began);
  }
  state.counters["longest_ms"] = 1000.0 * static_cast<double>(longest) / CLOCKS_PER_SEC;
}
BENCHMARK(tether_daily_levels)->Unit(benchmark::kMillisecond)->Iterations(60);

}  // namespace
}  // namespace quarters::tether
