#include "shell/routes/match.hpp"

#include "cabinet/fair_play.hpp"
#include "core/error.hpp"
#include "runner/library.hpp"
#include "shell/games.hpp"

namespace quarters::shell {

Match daily_match(const Cabinet& game, std::int64_t now) {
  const std::string date = day_of(now);
  return {.setup = daily_setup(game, date), .seeding = daily_seeding(date), .is_daily = true};
}

Match rematch(const Run& run) { return {.setup = run.setup_text(), .seeding = Seeding{}}; }

Match race_against(const Run& run, const Result& its_end) {
  Match match = rematch(run);
  match.rival = run.replay();
  match.rivals_result = its_end;
  return match;
}

bool can_race(const Run& run) {
  const Cabinet& game = cabinet_of(run);
  return game.races && game.races(run);
}

std::unique_ptr<Run> best_run(App& app, const Run& run) try {
  const Library library(app.host().storage, run.info().name);
  const std::optional<std::string> replay = library.replay(library.name_on(Shelf::best, run.contest()));
  return replay ? open_replay(std::span(&cabinet_of(run).starter, 1), *replay, "best") : nullptr;
} catch (const InputError&) {
  // The list of replays says what is wrong with it. A game should still start.
  return nullptr;
}

std::optional<Ghost> ghost_for(App& app, const Match& match, const Run& run) {
  if (!can_race(run) || run.tick() > 0 || match.is_trial) return std::nullopt;
  if (!match.rival.empty()) return Ghost(open_replay(starters(), match.rival, "rival"));
  std::unique_ptr<Run> best = app.settings().ghosts ? best_run(app, run) : nullptr;
  // Setups may differ in a seed that the game does not use, so it is their starts that are compared.
  if (!best || best->view({.first = true}) != run.view({.first = true})) return std::nullopt;
  return Ghost(std::move(best));
}

}  // namespace quarters::shell
