#include "cabinet/fair_play.hpp"

#include "runner/library.hpp"

namespace quarters {
namespace {

// Bots move from the first tick, and to tell that no one else has, the game must be played again.
constexpr int longest_seconds_to_play_again = 30;

bool is_own_save(const Run& run, host::Storage& storage) {
  const Library library(storage, run.info().name);
  const std::vector<Card> saves = library.cards(Shelf::saved);
  return std::any_of(saves.begin(), saves.end(), [&](const Card& save) {
    return !save.aided && save.ticks == run.tick() && library.replay(save.name) == run.replay() + "\n";
  });
}

}  // namespace

Seeding daily_seeding(const std::string& date) {
  std::string digits = date;
  std::erase(digits, '-');
  return {.forced = std::stoll(digits), .daily = date};
}

const std::string& daily_setup(const Cabinet& game, const std::string& date) {
  // Making one can take a solver.
  static std::map<std::string, std::string> made;
  std::string& setup = made[game.name() + date];
  if (setup.empty()) setup = game.daily(daily_seeding(date).forced.value_or(0));
  return setup;
}

void judge_setup(const Cabinet& game, Run& run) {
  const auto is_true_daily = [&](const std::string& date) {
    return game.daily &&
           open_run(starters(), daily_setup(game, date), "setup", daily_seeding(date)).run->setup_text() ==
               run.setup_text();
  };
  if (!run.has_true_setup() || (!run.daily().empty() && !is_true_daily(run.daily()))) run.set_aided();
}

bool is_played_again(const Run& run) {
  return run.recorded_ticks() <= longest_seconds_to_play_again * run.info().ticks_per_second;
}

std::unique_ptr<Run> judge_moves(std::unique_ptr<Run> run, host::Storage& storage,
                                 std::unique_ptr<Run> untouched) {
  // A run of our own takes nothing on trust: not the notes, nor the bots' memory.
  if (is_played_again(*run)) {
    if (!untouched) untouched = open_run(starters(), run->setup_text(), "setup").run;
    untouched->advance(run->tick() - untouched->tick());
    if (untouched->mark() == run->mark() && untouched->hash() == run->hash()) return untouched;
  }
  const bool is_unmoved = run->mark().commands == 0 && run->people() == run->players();
  if (!is_unmoved && !is_own_save(*run, storage)) run->set_aided();
  return run;
}

}  // namespace quarters
