#include <benchmark/benchmark.h>
#include <malloc.h>

#include "support/baseline_search.hpp"
#include "support/outpost_scenes.hpp"

namespace quarters::outpost::armies {
namespace {

struct TickCosts {
  double mean_micros = 0;
  double most_micros = 0;
  // The most that the heap held at the end of any hundredth tick.
  double megabytes = 0;
};

double heap_megabytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

// The first tick includes giving the orders.
TickCosts costs_of(const Drill& drill, int ticks) {
  Sim sim(drill.setup);
  Report<Event> report;
  TickCosts costs;
  for (int tick = 0; tick < ticks; ++tick) {
    const double micros = processor_micros([&] {
      if (tick == 0) drill.give_orders(sim);
      sim.step(report);
    });
    costs.mean_micros += micros / ticks;
    costs.most_micros = std::max(costs.most_micros, micros);
    if (tick % 100 == 0) costs.megabytes = std::max(costs.megabytes, heap_megabytes());
  }
  return costs;
}

test::BenchmarkMap made_up_land() {
  Random random(1);
  test::BenchmarkMap land{{strewn({512, 512}, 700, 22, random)}};
  nav::Navigator navigator(land.map.walkable());
  const auto any_tile = [&] {
    for (;;) {
      const Cell tile{random.below(512), random.below(512)};
      if (navigator.grid().open(tile) && navigator.regions().tiles_in(navigator.regions().of(tile)) > 100'000)
        return tile;
    }
  };
  while (land.queries.size() < 1000) land.queries.push_back({any_tile(), any_tile()});
  return land;
}

// One group goes to `goal`, and the others to goals of the map's queries that are at least 300 tiles off.
void cross(benchmark::State& state, const test::BenchmarkMap& land, Cell start, Cell goal, int ticks) {
  std::vector<Vec2> places{centre_of(goal)};
  for (const nav::Query& query : land.queries) {
    const Vec2 place = centre_of(query.goal);
    const auto is_near = [&](Vec2 other) { return distance(place, other) < 25; };
    if (std::ssize(places) < state.range(0) && distance(place, centre_of(start)) > 300 &&
        std::none_of(places.begin(), places.end(), is_near)) {
      places.push_back(place);
    }
  }
  const Drill drill = across(land.map.rows, start, 5000, places);
  const nav::Grid grid = land.map.walkable();
  for ([[maybe_unused]] const auto round : state) {
    const double before = test::baseline_query_micros(grid, land.queries);
    const TickCosts costs = costs_of(drill, ticks);
    const double baseline = (before + test::baseline_query_micros(grid, land.queries)) / 2;
    state.counters = {{"units", static_cast<double>(drill.setup.things.size())},
                      {"places", static_cast<double>(places.size())},
                      {"baseline_us", baseline},
                      {"mean_us", costs.mean_micros},
                      {"mean_in_baselines", costs.mean_micros / baseline},
                      {"worst_in_baselines", costs.most_micros / baseline},
                      {"heap_mb", costs.megabytes}};
  }
}

void crowds_across_aftershock(benchmark::State& state) {
  if (const auto land = test::benchmark_map("Aftershock")) {
    cross(state, *land, {510, 489}, {83, 7}, 6000);
  } else {
    state.SkipWithError("the benchmark maps are not present");
  }
}
BENCHMARK(crowds_across_aftershock)
    ->ArgName("groups")
    ->Arg(1)
    ->Arg(25)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

void crowds_across_made_up_land(benchmark::State& state) {
  const test::BenchmarkMap land = made_up_land();
  const auto [first, last] = std::minmax_element(
      land.queries.begin(), land.queries.end(),
      [](const nav::Query& a, const nav::Query& b) { return a.start.x + a.start.y < b.start.x + b.start.y; });
  cross(state, land, last->start, first->start, 1500);
}
BENCHMARK(crowds_across_made_up_land)
    ->ArgName("groups")
    ->Arg(1)
    ->Arg(25)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

// The two armies take turns, so that a change in the machine's speed falls on both.
void crowds_on_open_ground(benchmark::State& state) {
  constexpr int turns = 40;
  constexpr int ticks_a_turn = 50;
  for ([[maybe_unused]] const auto round : state) {
    const std::array drills{on_open_ground(500), on_open_ground(5000)};
    std::array sims{Sim(drills[0].setup), Sim(drills[1].setup)};
    std::array<double, 2> micros{};
    Report<Event> report;
    for (int turn = 0; turn < 2 * turns; ++turn) {
      const int army = turn % 2;
      micros[army] += processor_micros([&] {
        if (turn < 2) drills[army].give_orders(sims[army]);
        for (int tick = 0; tick < ticks_a_turn; ++tick) sims[army].step(report);
      });
    }
    state.counters = {{"tick_of_500_us", micros[0] / (turns * ticks_a_turn)},
                      {"tick_of_5000_us", micros[1] / (turns * ticks_a_turn)},
                      {"ratio", micros[1] / micros[0]}};
  }
}
BENCHMARK(crowds_on_open_ground)->Iterations(1)->Unit(benchmark::kSecond);

// These count seconds of play, which are the same on any machine.
void time_in_play(benchmark::State& state, const Drill& drill) {
  constexpr int second = game_info.ticks_per_second;
  for ([[maybe_unused]] const auto round : state) {
    Sim sim(drill.setup);
    Report<Event> report;
    drill.give_orders(sim);
    const Timeline timeline = timeline_of(sim, drill, 200 * second, [&] { sim.step(report); });
    if (!timeline.all_past || !timeline.all_still) return state.SkipWithError("they did not all get through");
    state.counters = {{"all_past_s", 1.0 * *timeline.all_past / second},
                      {"then_still_s", 1.0 * (*timeline.all_still - *timeline.all_past) / second}};
  }
}

void crowds_through_a_pass(benchmark::State& state) { time_in_play(state, through_a_pass()); }
BENCHMARK(crowds_through_a_pass)->Iterations(1)->Unit(benchmark::kMillisecond);

void crowds_through_two_passes(benchmark::State& state) { time_in_play(state, through_two_passes()); }
BENCHMARK(crowds_through_two_passes)->Iterations(1)->Unit(benchmark::kMillisecond);

void crowds_head_on(benchmark::State& state) {
  time_in_play(state, head_on(static_cast<int>(state.range(0))));
}
BENCHMARK(crowds_head_on)
    ->DenseRange(0, head_on_arrangements - 1)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace quarters::outpost::armies
