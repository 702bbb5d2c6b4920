#include "runner/scores.hpp"

#include "core/format.hpp"
#include "core/setup_file.hpp"
#include "runner/stored.hpp"

namespace quarters {
namespace {

std::string score_file(const GameInfo& game, const std::string& contest) {
  return format("scores/{}/{}.json", game.name, contest);
}

std::optional<ScoreRecord> stored_score(host::Storage& storage, const std::string& file) {
  ScoreRecord record;
  return load_stored(storage, file, [&](Fields& fields) { record.describe(fields); }) ? std::optional(record)
                                                                                      : std::nullopt;
}

// The better of the contest's own record and that of the contest from which it was split.
std::optional<ScoreRecord> best_record(host::Storage& storage, const GameInfo& game,
                                       const std::string& contest) {
  const std::optional<ScoreRecord> own = stored_score(storage, score_file(game, contest));
  const std::size_t split = contest.rfind("--");
  if (split == std::string::npos) return own;
  const std::optional<ScoreRecord> older = best_record(storage, game, contest.substr(0, split));
  return !own || (older && older->beats(*own)) ? older : own;
}

}  // namespace

void ScoreRecord::describe(Fields& fields) {
  int version = newest_version;
  describe_version(fields, "version", version, newest_version);
  fields.required("best", best);
  fields.sparse("timed", timed);
  fields.sparse("slowed", slowed);
}

std::optional<std::int64_t> Scores::best(const GameInfo& game, const std::string& contest) const {
  const std::optional<ScoreRecord> record = best_record(storage_, game, contest);
  return record ? std::optional(record->best) : std::nullopt;
}

bool Scores::was_slowed(const GameInfo& game, const std::string& contest) const {
  return best_record(storage_, game, contest).value_or(ScoreRecord{}).slowed;
}

std::optional<ScoreRecord> Scores::of_day(const GameInfo& game, std::string_view date) const {
  // The contest's name ends with that of the course, which can take a solver to work out.
  const std::string folder = format("scores/{}/", game.name);
  std::optional<ScoreRecord> best;
  for (const std::string& file : storage_.list(folder)) {
    if (!file.starts_with(format("{}daily-{}-", folder, date))) continue;
    const std::optional<ScoreRecord> record = stored_score(storage_, file);
    if (record && (!best || record->beats(*best))) best = record;
  }
  return best;
}

bool Scores::would_be_best(const GameInfo& game, const std::string& contest, std::int64_t score) const {
  const std::optional<std::int64_t> old = best(game, contest);
  return (!old && game.timed) || ScoreRecord{score, game.timed}.beats({old.value_or(0)});
}

bool Scores::is_newer(const GameInfo& game, const std::string& contest) const {
  return version_of(storage_.read(score_file(game, contest)).value_or("")) > ScoreRecord::newest_version;
}

Scores::Verdict Scores::offer(const GameInfo& game, const std::string& contest, std::int64_t score,
                              bool slowed) {
  if (!would_be_best(game, contest, score)) return Verdict::not_best;
  ScoreRecord record{score, game.timed, slowed};
  const auto members = [&](Fields& fields) { record.describe(fields); };
  return save_stored(storage_, score_file(game, contest), members, Haste::in_play) ? Verdict::stored
                                                                                   : Verdict::not_stored;
}

}  // namespace quarters
