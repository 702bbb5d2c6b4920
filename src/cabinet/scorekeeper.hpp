#pragma once

#include "cabinet/cabinet.hpp"
#include "runner/library.hpp"

namespace quarters {

// The card of a run as it stands.
Card card_for(const Cabinet& game, const Run& run, const ui::Texts& texts, std::string name,
              std::int64_t now);

// Follows a person's run, in a window or a terminal: stores each best with its replay as it is made, and puts
// the run among the recent ones. Each call that stores tells whether it could.
class Scorekeeper {
 public:
  // The clock gives seconds since 1970. `recent_name` is for a run that is among the recent ones already.
  Scorekeeper(const Cabinet& game, Run& run, host::Storage& storage, const ui::Texts& texts,
              std::function<std::int64_t()> clock, std::string recent_name = "");
  Scorekeeper(const Scorekeeper&) = delete;
  Scorekeeper& operator=(const Scorekeeper&) = delete;
  ~Scorekeeper() { run_.before_aid(nullptr); }

  // The best score from before this run.
  std::optional<std::int64_t> old_best() const { return old_best_; }
  bool is_new_best() const { return is_new_best_; }
  // The run's name among the recent ones. It is empty until the run has been kept.
  const std::string& recent_name() const { return recent_name_; }

  // Call it after ticks and commands.
  bool follow();
  // Stores the run in the place of its own earlier copy.
  bool keep();
  // For a replay that takes many frames to write: what this returns stores it, as `keep` would now. It is
  // empty if there is nothing new to store.
  using Store = std::function<bool(const std::string& replay, Haste haste)>;
  Store keep_later();

 private:
  bool offer_score();
  bool keep_as_best(const std::string& replay, Haste haste);

  const Cabinet& game_;
  Run& run_;
  const ui::Texts& texts_;
  std::function<std::int64_t()> clock_;
  Scores scores_;
  Library library_;
  std::optional<std::int64_t> old_best_;
  std::optional<std::int64_t> offered_;
  std::optional<int> best_stored_at_;
  bool is_new_best_ = false;
  std::string recent_name_;
  // Where the run stood when it was last kept.
  Mark kept_at_;
};

// Such as "Sprint" or "Daily challenge 2027-01-31"; never empty.
std::string caption_of(const Cabinet& game, const Run& run, const ui::Texts& texts);

}  // namespace quarters
