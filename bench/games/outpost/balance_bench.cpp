#include <benchmark/benchmark.h>

#include <set>

#include "support/outpost_duels.hpp"
#include "support/outpost_fights.hpp"
#include "support/outpost_rules.hpp"

// docs/maintainers/figures.md gives the methods.
namespace quarters::outpost {
namespace {

// A counter for each kind and mode would hide the verdict, so the label has their records.
void balance_fights(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    const fights::Arena arena;
    fights::League league = fights::whole_league(arena);
    std::string label;
    int lopsided = 0;
    for (const Fighter fighter : arena.fighters()) {
      const std::string title = fights::title_of(fighter);
      const fights::Record& all = league.all[title];
      const fights::Record& strict = league.strict[title];
      label += format("\n{:<20} wins {:3.0f} loses {:3.0f} of {}; strictly {:3.0f} and {:3.0f}", title,
                      100 * all.won(), 100 * all.lost(), all.fights, 100 * strict.won(), 100 * strict.lost());
      lopsided += fighter.kind->job != Job::worker && std::min(all.won(), all.lost()) < 0.2 ? 1 : 0;
    }
    const fights::Record claims = fights::claims_of_the_guide(arena, league);
    state.SetLabel(label);
    state.counters["lopsided"] = lopsided;
    state.counters["claims"] = claims.fights;
    state.counters["claims_upheld"] = claims.wins;
    state.counters["claims_refuted"] = claims.losses;
  }
}

// The table was not tuned on these seeds. Whoever tunes it on them should move them on.
void balance_factions(benchmark::State& state) {
  constexpr int first_seed = 1001;
  constexpr int games = 60;
  for ([[maybe_unused]] const auto round : state) {
    std::set<KindId> built;
    std::string label;
    const std::vector<std::string>& factions = table().factions;
    for (std::size_t one = 0; one < factions.size(); ++one) {
      const std::string& other = factions[(one + 1) % factions.size()];
      std::array<int, 2> wins{};
      int ticks = 0;
      for (int seed = first_seed; seed < first_seed + games; ++seed) {
        duels::Bout bout(duels::duel(seed, {.faction = factions[one]}, {.faction = other}));
        bout.listener = [&](const Event& event) {
          if (event.what == Happening::trained || event.what == Happening::finished) built.insert(event.kind);
        };
        bout.play_to(40 * duels::minute);
        if (const std::optional<int> winner = bout.winner()) ++wins[*winner == duels::seat_for(seed) ? 0 : 1];
        ticks += bout.tick();
      }
      label += format("\n{} {}-{} {}, {} unfinished, {:.1f} minutes a game", factions[one], wins[0], wins[1],
                      other, games - wins[0] - wins[1], 1.0 * ticks / games / duels::minute);
    }
    const auto is_left_out = [&](const Kind& kind) { return !kind.is_neutral() && !built.contains(kind.id); };
    state.counters["never_built"] =
        static_cast<double>(std::count_if(table().kinds.begin(), table().kinds.end(), is_left_out));
    state.SetLabel(label);
  }
}

BENCHMARK(balance_fights)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(balance_factions)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace quarters::outpost
