#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/game.hpp"
#include "host/host.hpp"

namespace quarters {

struct ScoreRecord {
  static constexpr int newest_version = 1;

  std::int64_t best = 0;
  // Lower is better.
  bool timed = false;
  bool slowed = false;

  bool beats(const ScoreRecord& other) const { return timed ? best < other.best : best > other.best; }
  void describe(Fields& fields);
};

// Best scores, one stored record for each contest of each game. A contest named "A--B" was split from
// an older one named "A", whose best it shows until that is beaten.
class Scores {
 public:
  explicit Scores(host::Storage& storage) : storage_(storage) {}

  std::optional<std::int64_t> best(const GameInfo& game, const std::string& contest) const;
  // Whether the best was made with the game slowed down.
  bool was_slowed(const GameInfo& game, const std::string& contest) const;

  // The best in the challenge of that date.
  std::optional<ScoreRecord> of_day(const GameInfo& game, std::string_view date) const;

  // This reads the record each time, since another window may have done better.
  bool would_be_best(const GameInfo& game, const std::string& contest, std::int64_t score) const;
  // Whether a later release has written the record. Neither it nor its replay may then be replaced.
  bool is_newer(const GameInfo& game, const std::string& contest) const;

  enum class Verdict { not_best, stored, not_stored };
  // Stores the score at once if it beats the best.
  Verdict offer(const GameInfo& game, const std::string& contest, std::int64_t score, bool slowed = false);

 private:
  host::Storage& storage_;
};

}  // namespace quarters
