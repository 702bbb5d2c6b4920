#include <benchmark/benchmark.h>

#include "core/timing.hpp"
#include "runner/run_of.hpp"
#include "support/outpost_duels.hpp"
#include "support/outpost_mirror.hpp"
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

// How much of the games' processor time goes on thinking, and the most in one tick.
struct Stopwatch {
  void play(Bout& bout, int last_tick) {
    std::map<int, double> by_tick;
    for (auto& [player, mind] : bout.minds) {
      mind = [&by_tick, inner = std::move(mind)](const Sim& sim) {
        std::vector<Command> commands;
        const double micros = processor_micros([&] { commands = inner(sim); });
        by_tick[sim.state().tick] += micros;
        return commands;
      };
    }
    whole += processor_micros([&] { bout.play_to(last_tick); });
    bout.minds.clear();
    for (const auto& [tick, micros] : by_tick) {
      thinking += micros;
      most = std::max(most, micros);
    }
  }

  void report(benchmark::State& state) const {
    state.counters["thinking_share"] = thinking / whole;
    state.counters["most_ms"] = most / 1000;
  }

  double whole = 0;
  double thinking = 0;
  double most = 0;
};

// Both play the faction of the argument. Nothing was tuned on these seeds; whoever tunes on them should move
// them on.
void opponents_ladder(benchmark::State& state, Control higher, Control lower) {
  constexpr int first_seed = 5001;
  const std::string& faction = table().factions[state.range(0)];
  for ([[maybe_unused]] const auto round : state) {
    std::array<int, 2> wins{};
    Stopwatch stopwatch;
    for (int game = 0; game < seeds; ++game) {
      Bout bout(swapped_duel(first_seed + 100 * static_cast<int>(state.range(0)), game, {higher, faction},
                             {lower, faction}));
      stopwatch.play(bout, longest_game);
      if (const std::optional<int> winner = bout.winner()) ++wins[*winner == seat_for(game) ? 0 : 1];
    }
    state.SetLabel(faction);
    state.counters["wins"] = wins[0];
    state.counters["losses"] = wins[1];
    state.counters["unfinished"] = seeds - wins[0] - wins[1];
    stopwatch.report(state);
  }
}

// So many experts, of each faction in turn, for 15 minutes on a random map.
void opponents_thinking(benchmark::State& state) {
  const auto players = static_cast<std::size_t>(state.range(0));
  std::vector<std::string> factions(players);
  for (std::size_t seat = 0; seat < players; ++seat)
    factions[seat] = table().factions[seat % table().factions.size()];
  for ([[maybe_unused]] const auto round : state) {
    Bout bout(skirmish(random_map_name, 5001, std::vector(players, Control::expert), factions));
    Stopwatch stopwatch;
    stopwatch.play(bout, 15 * minute);
    stopwatch.report(state);
  }
}

void opponents_equal_armies(benchmark::State& state) {
  constexpr int first_seed = 5001;
  for ([[maybe_unused]] const auto round : state) {
    int wins = 0;
    int of_200 = 0;
    for (int fight = 0; fight < 200; ++fight) {
      of_200 += mirror_fight(first_seed + fight, Control::expert) > 0 ? 1 : 0;
      if (fight < seeds) wins = of_200;
    }
    state.counters["wins_of_20"] = wins;
    state.counters["wins_of_200"] = of_200;
  }
}

// Each soldier in turn is made three times as strong, and then useless.
void opponents_mods(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    std::string label;
    for (const Kind& kind : table().kinds) {
      if (kind.job != Job::soldier) continue;
      label += format("\n{:<10} {:3.0f} % strong, {:3.0f} % useless", kind.name,
                      100 * share_spent_on(kind, 3, 5001, 12), 100 * share_spent_on(kind, 0.02, 5001, 12));
    }
    state.SetLabel(label);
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

// Through the runner, with its record and snapshots.
// Two computers seldom take 30 minutes, so each player also has a depot on an island that nobody can reach,
// and minerals that last. The slowest seek is to just before a snapshot, so it tries each of those, going
// back.
void opponents_seek(benchmark::State& state) {
  const auto players = static_cast<int>(state.range(0));
  Setup setup = skirmish(random_map_name, 1, std::vector(players, Control::hard));
  const auto shore = static_cast<double>(setup.terrain.size());
  // In a mission nobody resigns.
  setup.mission.emplace();
  for (int row = 0; row < 24; ++row)
    setup.terrain.emplace_back(setup.terrain[0].size(), row < 22 ? 'W' : '.');
  if (!setup.heights.empty())
    setup.heights.resize(setup.terrain.size(), std::string(setup.terrain[0].size(), '0'));
  for (PlayerSetup& player : setup.players) player.banned = {kind_named("airfield").id};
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

BENCHMARK_CAPTURE(opponents_ladder, expert_hard, Control::expert, Control::hard)
    ->DenseRange(0, 2)
    ->Apply(once);
BENCHMARK_CAPTURE(opponents_ladder, hard_normal, Control::hard, Control::normal)
    ->DenseRange(0, 2)
    ->Apply(once);
BENCHMARK_CAPTURE(opponents_ladder, normal_easy, Control::normal, Control::easy)
    ->DenseRange(0, 2)
    ->Apply(once);
BENCHMARK(opponents_thinking)->Arg(4)->Arg(8)->Apply(once);
BENCHMARK(opponents_equal_armies)->Apply(once);
BENCHMARK(opponents_mods)->Apply(once);
BENCHMARK_CAPTURE(opponents_match, easy_idle, Control::easy, Control::human, nullptr)->Apply(once);
BENCHMARK_CAPTURE(opponents_match, easy_tutorial, Control::easy, Control::human, &tutorial_by)->Apply(once);
BENCHMARK_CAPTURE(opponents_match, hard_10_workers, Control::hard, Control::human, &rush_by<0, 10>)
    ->Apply(once);
BENCHMARK(opponents_easy_peace)->Apply(once);
BENCHMARK(opponents_seek)->Arg(2)->Arg(4)->Arg(8)->Apply(once);

}  // namespace
}  // namespace quarters::outpost::duels
