#include <benchmark/benchmark.h>

#include "support/sparring/games.hpp"

namespace quarters::outpost::sparring {
namespace {

constexpr int games = 20;

// After tuning, judge on others.
int first_seed() {
  const char* given = std::getenv("FIRST_SEED");
  return given ? std::stoi(given) : 9000;
}

// `wins` are the strategy's, and so is `over_<faction>`.
void spar(benchmark::State& state, const Strategy& strategy, Control level) {
  for ([[maybe_unused]] const auto round : state) {
    for (const char* name : {"wins", "losses", "unfinished"}) state.counters[name] = 0;
    for (int seed = first_seed(); seed < first_seed() + games; ++seed) {
      Game game(strategy, level, seed);
      const Status status = game.play_for(30);
      state.counters[status == Status::won ? "wins" : status == Status::lost ? "losses" : "unfinished"] += 1;
      state.counters["over_" + game.setup.faction_of(1 - game.seat)] += status == Status::won ? 1 : 0;
      state.counters["minutes"] += game.bout.tick() / (60.0 * second * games);
    }
  }
}

[[maybe_unused]] const bool is_registered = [] {
  for (const Control level : {Control::expert, Control::hard}) {
    for (const Strategy& strategy : strategies()) {
      benchmark::RegisterBenchmark(format("sparring/{}/{}", name_of(level), strategy.name).c_str(), spar,
                                   strategy, level)
          ->Iterations(1)
          ->Unit(benchmark::kSecond);
    }
  }
  return true;
}();

}  // namespace
}  // namespace quarters::outpost::sparring
