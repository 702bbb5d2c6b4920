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

// Experts play the faction of the argument against the next. The table was not tuned on these seeds; whoever
// tunes it on them should move them on.
void balance_factions(benchmark::State& state) {
  constexpr int first_seed = 8001;
  constexpr int games = 60;
  const std::vector<std::string>& factions = table().factions;
  const auto pairing = static_cast<int>(state.range(0));
  const duels::Side one{Control::expert, factions[pairing]};
  const duels::Side other{Control::expert, factions[(pairing + 1) % factions.size()]};
  for ([[maybe_unused]] const auto round : state) {
    std::set<KindId> built;
    std::array<int, 2> wins{};
    int ticks = 0;
    for (int game = 0; game < games; ++game) {
      duels::Bout bout(duels::swapped_duel(first_seed + 100 * pairing, game, one, other));
      bout.listener = [&](const Event& event) {
        if (event.what == Happening::trained || event.what == Happening::finished) built.insert(event.kind);
      };
      bout.play_to(30 * duels::minute);
      if (const std::optional<int> winner = bout.winner()) ++wins[*winner == duels::seat_for(game) ? 0 : 1];
      ticks += bout.tick();
    }
    std::string label = format("{} {}-{} {}; never built:", one.faction, wins[0], wins[1], other.faction);
    for (const Kind& kind : table().kinds) {
      if ((kind.faction == one.faction || kind.faction == other.faction) && !built.contains(kind.id))
        label += " " + kind.name;
    }
    state.SetLabel(label);
    state.counters["unfinished"] = games - wins[0] - wins[1];
    state.counters["mean_minutes"] = 1.0 * ticks / games / duels::minute;
  }
}

BENCHMARK(balance_fights)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(balance_factions)->DenseRange(0, 2)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace quarters::outpost
