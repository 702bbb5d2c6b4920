#include <benchmark/benchmark.h>

#include "nav/crossing.hpp"
#include "support/changing_scenarios.hpp"
#include "support/made_up_mazes.hpp"

namespace quarters::nav {
namespace {

// The mean of all of a map's queries.
double grid_query_micros(const test::BenchmarkMap& map) {
  Navigator navigator(map.map.walkable());
  const double micros = processor_micros([&] {
    for (const Query& query : map.queries)
      benchmark::DoNotOptimize(navigator.path(query.start, query.goal, Method::grid));
  });
  return micros / static_cast<double>(map.queries.size());
}

// `grid` on the competition's larger changing map. The bare map is timed before and after it.
void paths_changing(benchmark::State& state) {
  const auto scenario = test::changing_scenario("switch_sc1_Aurora_TheFrozenSea");
  const auto bare = test::benchmark_map("TheFrozenSea");
  double bare_micros = 0;
  double change_micros = 0;
  double query_micros = 0;
  double queries = 0;
  for ([[maybe_unused]] const auto pass : state) {
    if (!scenario || !bare) continue;
    bare_micros += grid_query_micros(*bare);
    ChangingMap map(scenario->width, scenario->height);
    for (const ChangingScenario::Round& round : scenario->rounds) {
      change_micros += processor_micros([&] { scenario->change(map, round); });
      std::vector<Path> paths;
      query_micros += processor_micros([&] {
        for (const Query& query : round.queries)
          paths.push_back(map.path(query.start, query.goal, Method::grid));
      });
      queries += static_cast<double>(paths.size());
      if (!std::equal(paths.begin(), paths.end(), round.queries.begin(), test::has_length_of))
        return state.SkipWithError("a length is not the published one");
    }
    bare_micros += grid_query_micros(*bare);
  }
  if (queries == 0) return state.SetLabel("the benchmark maps are not present");
  bare_micros /= 2 * static_cast<double>(state.iterations());
  state.counters["bare_us"] = bare_micros;
  state.counters["query_us"] = query_micros / queries;
  state.counters["query_over_bare"] = query_micros / queries / bare_micros;
  state.counters["changes_over_queries"] = change_micros / query_micros;
}
BENCHMARK(paths_changing)->Iterations(3)->Unit(benchmark::kMillisecond);

// One `crossing` path from corner to corner of a maze of 1,023 tiles a side, against one of 323, which has a
// tenth of the tiles. The length of the way differs much between dug mazes, so each pass digs others.
void paths_maze(benchmark::State& state, bool is_dug) {
  std::array<double, 2> micros{};
  std::array<double, 2> lengths{};
  int seed = 0;
  for ([[maybe_unused]] const auto pass : state) {
    for (const int large : {0, 1}) {
      const int side = large != 0 ? 1023 : 323;
      const Grid maze = is_dug ? test::dug_maze(side, Random(++seed)) : test::winding_maze(side);
      micros[large] += processor_micros([&] {
        lengths[large] += length_of(crossing_path(maze, {1, 1}, {side - 2, side - 2}));
      });
    }
  }
  state.counters["large_us"] = micros[1] / static_cast<double>(state.iterations());
  state.counters["large_over_small"] = micros[1] / micros[0];
  state.counters["length_over_small"] = lengths[1] / lengths[0];
}
BENCHMARK_CAPTURE(paths_maze, dug, true)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(paths_maze, winding, false)->Iterations(20)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace quarters::nav
