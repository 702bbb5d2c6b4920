#include <benchmark/benchmark.h>

#include "games/tether/sim/sim.hpp"

namespace quarters::tether {
namespace {

// A flick of 600 pixels down a corridor 16 wide, with the whole string of 300 paid out.
void tether_flick(benchmark::State& state) {
  Setup level{.width = 1000, .start = {{20, 200}}, .goal = {{990, 20}, 5}};
  for (const double y : {142, 258}) level.shapes.push_back({.centre = {500, y}, .size = {1000, 100}});
  Sim paid_out(level);
  Report<Event> report;
  paid_out.apply(0, {.at = {340, 203}}, report);

  for ([[maybe_unused]] const auto round : state) {
    Sim sim = paid_out;
    sim.apply(0, {.at = {940, 197}}, report);
    if (sim.state().string.front().x < 939) state.SkipWithError("the flick stopped short");
  }
}
BENCHMARK(tether_flick)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace quarters::tether
