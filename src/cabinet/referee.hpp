#pragma once

#include "cabinet/cabinet.hpp"
#include "runner/library.hpp"

namespace quarters {

// The note in a replay that holds the percentage of its speed at which a run was played, if it was slowed.
inline constexpr std::string_view slowed_note = "slowed";

// Follows a person's run, in a window or a terminal: stores its score the moment that it is a best, and keeps
// its replay. Each call that stores tells whether it could. `now` is in seconds since 1970.
class Referee {
 public:
  Referee(const Cabinet& game, const Run& run, host::Storage& storage, const ui::Texts& texts);

  // From before this run.
  std::optional<std::int64_t> old_best() const { return old_best_; }
  bool is_new_best() const { return is_new_best_; }

  // Call it after ticks and commands.
  bool follow();
  // Puts the run among the recent ones, in the place of its own earlier copy, and among the bests if it is
  // one.
  bool keep(std::int64_t now);
  bool save(std::int64_t now);
  bool autosave(std::int64_t now);

 private:
  Card card(std::string name, std::int64_t now) const;

  const Cabinet& game_;
  const Run& run_;
  const ui::Texts& texts_;
  Scores scores_;
  Library library_;
  std::optional<std::int64_t> old_best_;
  std::optional<std::int64_t> offered_;
  bool is_new_best_ = false;
  std::string recent_name_;
  // Where the run stood when it was last kept.
  Mark kept_at_;
};

// For an unfinished run from a file or a link, which someone else may have played this far: it keeps no best,
// unless its game is long enough to have saves.
void continue_from_outside(const Cabinet& game, Run& run);

// Such as "Sprint" or "Daily challenge 2027-01-31"; never empty.
std::string caption_of(const Cabinet& game, const Run& run, const ui::Texts& texts);

}  // namespace quarters
