#include <benchmark/benchmark.h>

#include <map>

#include "core/random.hpp"
#include "nav/navigator.hpp"
#include "support/baseline_search.hpp"

namespace quarters::nav {
namespace {

// By the names that the report gives them.
using PathFigures = std::map<std::string, double>;

// Rough round rocks on a plain, and queries between tiles that are joined.
test::BenchmarkMap made_up_map(int side) {
  Random random(side);
  test::BenchmarkMap made{{std::vector(side, std::string(side, '.'))}};
  for (int left = side * side / 1500; left > 0; --left) {
    const Cell centre{random.below(side), random.below(side)};
    const int radius = random.between(3, 20);
    const Rect square = Rect::around(corner_of(centre), corner_of({2 * radius, 2 * radius}));
    each_tile_in(square.intersection({0, 0, 1.0 * side, 1.0 * side}), [&](Cell tile) {
      if (length(corner_of(tile - centre)) < radius - random.real()) made.map.rows[tile.y][tile.x] = '@';
    });
  }
  const Regions regions(made.map.walkable());
  while (made.queries.size() < 2000) {
    const Query query{{random.below(side), random.below(side)}, {random.below(side), random.below(side)}};
    const int region = regions.of(query.start);
    if (region != Regions::none && region == regions.of(query.goal)) made.queries.push_back(query);
  }
  return made;
}

struct Sweep {
  double micros_a_query = 0;
  double total_length = 0;
};

// Each query is asked once, since asking again would find its memory in the caches.
Sweep ask_all(Navigator& navigator, const std::vector<Query>& queries, Method method) {
  Sweep sweep;
  const double micros = processor_micros([&] {
    for (const Query& query : queries)
      sweep.total_length += length_of(navigator.path(query.start, query.goal, method));
  });
  sweep.micros_a_query = micros / static_cast<double>(queries.size());
  return sweep;
}

std::vector<Rect> building_sites(Grid grid) {
  Random random;
  std::vector<Rect> sites;
  while (sites.size() < 200) {
    const Rect site{1.0 * random.below(grid.width()), 1.0 * random.below(grid.height()), 4, 3};
    if (!grid.all_open(site)) continue;
    grid.set_all_open(site, false);
    sites.push_back(site);
  }
  return sites;
}

// Methods are in times faster than the baseline, and preparing and repairs in baseline queries.
PathFigures measure_paths(const test::BenchmarkMap& map, PathFigures& lengths) {
  const Grid terrain = map.map.walkable();
  const double baseline = test::baseline_query_micros(terrain, map.queries);
  PathFigures figures{{"baseline_us", baseline}};
  std::optional<Navigator> navigator;
  figures["prepare"] = processor_micros([&] { navigator.emplace(terrain); }) / baseline;
  for (const Method method : {Method::grid, Method::any_angle, Method::crossing}) {
    const std::string name(names_of(method)[static_cast<int>(method)]);
    const Sweep sweep = ask_all(*navigator, map.queries, method);
    figures[name] = baseline / sweep.micros_a_query;
    lengths[name] += sweep.total_length;
  }
  const std::vector<Rect> sites = building_sites(terrain);
  const auto repair = [&](bool opens) {
    const double micros = processor_micros([&] {
      for (const Rect& site : sites) navigator->set_open(site, opens);
    });
    return micros / static_cast<double>(sites.size()) / baseline;
  };
  figures["build"] = repair(false);
  figures["grid_built_up"] = baseline / ask_all(*navigator, map.queries, Method::grid).micros_a_query;
  figures["raze"] = repair(true);
  return figures;
}

// What the strategy maps that have been measured so far add up to.
struct PathTotals {
  std::vector<PathFigures> maps;
  PathFigures lengths;
};
PathTotals strategy_totals;

void report_paths(benchmark::State& state, const PathFigures& figures) {
  for (const auto& [name, value] : figures) state.counters[name] = value;
}

void report_lengths(benchmark::State& state, const PathFigures& lengths) {
  for (const std::string name : {"any-angle", "crossing"})
    state.counters[name + "_length"] = lengths.at(name) / lengths.at("grid");
}

void paths_made_up(benchmark::State& state) {
  const test::BenchmarkMap map = made_up_map(static_cast<int>(state.range(0)));
  PathFigures lengths;
  for ([[maybe_unused]] const auto round : state) report_paths(state, measure_paths(map, lengths));
  report_lengths(state, lengths);
}
BENCHMARK(paths_made_up)->Arg(512)->Arg(1024)->Iterations(1)->Unit(benchmark::kMillisecond);

void paths_on(benchmark::State& state, const char* name) {
  const auto map = test::benchmark_map(name);
  PathFigures lengths;
  for ([[maybe_unused]] const auto round : state) {
    if (map) report_paths(state, strategy_totals.maps.emplace_back(measure_paths(*map, lengths)));
  }
  if (!map) return state.SetLabel("the benchmark maps are not present");
  report_lengths(state, lengths);
  for (const auto& [method, length] : lengths) strategy_totals.lengths[method] += length;
}

// Geometric means of the speeds, and ratios of the total lengths.
void paths_overall(benchmark::State& state) {
  const auto count = static_cast<double>(strategy_totals.maps.size());
  PathFigures means;
  for ([[maybe_unused]] const auto round : state) {
    for (const PathFigures& figures : strategy_totals.maps) {
      for (const auto& [name, value] : figures)
        means.emplace(name, 1).first->second *= std::pow(value, 1 / count);
    }
  }
  if (means.empty()) return state.SetLabel("no strategy map has been measured");
  report_paths(state, means);
  report_lengths(state, strategy_totals.lengths);
}

[[maybe_unused]] const bool strategy_maps_are_registered = [] {
  for (const char* name : {"Aftershock", "BigGameHunters", "AcrosstheCape", "IceFloes", "Inferno",
                           "TheFrozenSea", "Cauldron", "Ramparts"}) {
    benchmark::RegisterBenchmark(("paths_on/" + std::string(name)).c_str(), paths_on, name)
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
  }
  benchmark::RegisterBenchmark("paths_overall", paths_overall)->Iterations(1);
  return true;
}();

}  // namespace
}  // namespace quarters::nav
