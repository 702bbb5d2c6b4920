#pragma once

#include "cabinet/cabinet.hpp"
#include "runner/ghost.hpp"
#include "shell/app.hpp"

namespace quarters::shell {

// What a player has chosen to play, which a restart plays again.
struct Match {
  std::string setup;
  std::string source = "setup";
  // Without a seeding, each try has a fresh seed, unless the setup names one.
  std::optional<Seeding> seeding;
  // A replay to race, and how it ends.
  std::string rival;
  Result rivals_result;
  // Each try is at the challenge of the day on which it begins.
  bool is_daily = false;
  // In an editor's trial nothing is kept, and Tab goes straight back.
  bool is_trial = false;
  // Empty for a ghost of no name.
  std::string rivals_name;
};

Match daily_match(const Cabinet& game, std::int64_t now);
// A match on that run's course.
Match rematch(const Run& run);
// A match on that run's course, with that run for a ghost.
Match race_against(const Run& run, const Result& its_end);

bool can_race(const Run& run);
// The stored replay of the best in the run's contest, at its start. Null if there is none that opens.
std::unique_ptr<Run> best_run(App& app, const Run& run);
// For a try that is about to start: the match's rival, or else the player's best if that was on this course.
std::optional<Ghost> ghost_for(App& app, const Match& match, const Run& run);

}  // namespace quarters::shell
