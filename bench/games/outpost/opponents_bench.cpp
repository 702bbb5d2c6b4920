#include <benchmark/benchmark.h>

#include "core/timing.hpp"
#include "runner/run_of.hpp"
#include "support/outpost_duels.hpp"
#include "support/outpost_rules.hpp"
#include "support/outpost_tutorial.hpp"

namespace quarters::outpost::duels {
namespace {

constexpr int seeds = 20;
constexpr int longest_game = 30 * minute;

using Script = Mind (*)(const Setup& setup, int player);

// `wins` are the first one's. A script takes the second seat.
void opponents_match(benchmark::State& state, Control one, Control other, Script script) {
  for ([[maybe_unused]] const auto round : state) {
    int wins = 0;
    int losses = 0;
    int longest = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
      const int seat = seat_for(seed);
      const Setup setup = duel(seed, {one}, {other});
      Bout bout(setup);
      if (script) bout.minds[1 - seat] = script(setup, 1 - seat);
      bout.play_to(longest_game);
      wins += bout.winner() == seat ? 1 : 0;
      losses += bout.winner() == 1 - seat ? 1 : 0;
      longest = std::max(longest, bout.tick());
    }
    state.counters["wins"] = wins;
    state.counters["losses"] = losses;
    state.counters["unfinished"] = seeds - wins - losses;
    state.counters["most_minutes"] = static_cast<double>(longest) / minute;
  }
}

template <int Barracks, int FirstWave>
Mind rush_by(const Setup& /*setup*/, int player) {
  return Rush(player, Barracks, FirstWave);
}

Mind tutorial_by(const Setup& setup, int player) {
  return [pupil = tutorial::Pupil(setup, player)](const Sim& sim) mutable { return pupil.think(sim); };
}

void opponents_easy_peace(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    int shortest = longest_game;
    for (int seed = 1; seed <= seeds; ++seed) {
      Bout bout(duel(seed, {Control::easy}, {Control::human}));
      shortest = std::min(shortest, peace_for(bout, 1 - seat_for(seed), longest_game));
    }
    state.counters["least_minutes"] = static_cast<double>(shortest) / minute;
  }
}

// When the eighth minute begins.
void opponents_hard_left_alone(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    int least = table().most_supply;
    for (int seed = 1; seed <= seeds; ++seed) {
      Bout bout(skirmish(map_for(seed), seed, {Control::hard}));
      bout.play_to(7 * minute);
      least = std::min(least, bout.sim.player(0).supply);
    }
    state.counters["least_supply"] = least;
  }
}

// Through the runner, with its record and snapshots.
void opponents_game_speed(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    double slowest = std::numeric_limits<double>::infinity();
    double seconds = 0;
    double micros = 0;
    for (const int seed : {1, 2, 5, 7}) {
      RunOf<Sim, Bot> run(duel(seed, {Control::hard}, {Control::hard}));
      const double taken = processor_micros([&] { run.advance(longest_game); });
      const double played = static_cast<double>(run.tick()) / ticks_in(1);
      slowest = std::min(slowest, played * 1e6 / taken);
      seconds += played;
      micros += taken;
    }
    state.counters["times_real_time"] = seconds * 1e6 / micros;
    state.counters["in_slowest_game"] = slowest;
  }
}

// Two computers seldom take 30 minutes, so each player also has a depot on an island that nobody can reach,
// and minerals that last. The slowest seek is to just before a snapshot, so it tries each of those, going
// back.
void opponents_seek(benchmark::State& state) {
  const auto players = static_cast<int>(state.range(0));
  Setup setup = skirmish(random_map_name, 1, std::vector(players, Control::hard));
  const auto shore = static_cast<double>(setup.terrain.size());
  for (int row = 0; row < 24; ++row)
    setup.terrain.emplace_back(setup.terrain[0].size(), row < 22 ? 'W' : '.');
  for (ThingSetup& thing : setup.things) thing.amount *= 4;
  for (int player = 0; player < players; ++player)
    setup.things.push_back({kind_named("depot").id, player, {1.5 + 15 * player, shore + 23}});
  RunOf<Sim, Bot> run(setup);
  run.advance(longest_game);
  if (run.tick() < longest_game) return state.SkipWithError("the game ended early");
  for ([[maybe_unused]] const auto round : state) {
    double most = 0;
    for (int tick = longest_game - 1; tick > 0; tick -= minute / 4)
      most = std::max(most, processor_micros([&] { run.seek(tick); }));
    state.counters["most_ms"] = most / 1000;
  }
}

void once(benchmark::internal::Benchmark* benchmark) { benchmark->Iterations(1)->Unit(benchmark::kSecond); }

BENCHMARK_CAPTURE(opponents_match, hard_easy, Control::hard, Control::easy, nullptr)->Apply(once);
BENCHMARK_CAPTURE(opponents_match, hard_normal, Control::hard, Control::normal, nullptr)->Apply(once);
BENCHMARK_CAPTURE(opponents_match, normal_easy, Control::normal, Control::easy, nullptr)->Apply(once);
BENCHMARK_CAPTURE(opponents_match, easy_idle, Control::easy, Control::human, nullptr)->Apply(once);
BENCHMARK_CAPTURE(opponents_match, easy_tutorial, Control::easy, Control::human, &tutorial_by)->Apply(once);
BENCHMARK_CAPTURE(opponents_match, hard_4_workers, Control::hard, Control::human, &rush_by<0, 4>)
    ->Apply(once);
BENCHMARK_CAPTURE(opponents_match, hard_10_workers, Control::hard, Control::human, &rush_by<0, 10>)
    ->Apply(once);
BENCHMARK_CAPTURE(opponents_match, hard_riflemen, Control::hard, Control::human, &rush_by<3, 6>)->Apply(once);
BENCHMARK(opponents_easy_peace)->Apply(once);
BENCHMARK(opponents_hard_left_alone)->Apply(once);
BENCHMARK(opponents_game_speed)->Apply(once);
BENCHMARK(opponents_seek)->Arg(2)->Arg(4)->Arg(8)->Apply(once);

}  // namespace
}  // namespace quarters::outpost::duels
