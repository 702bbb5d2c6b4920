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

}  // namespace

void ScoreRecord::describe(Fields& fields) {
  int version = 1;
  describe_version(fields, "version", version, 1);
  fields.required("best", best);
  fields.sparse("timed", timed);
  fields.sparse("slowed", slowed);
}

std::optional<std::int64_t> Scores::best(const GameInfo& game, const std::string& contest) const {
  const std::optional<ScoreRecord> record = stored_score(storage_, score_file(game, contest));
  return record ? std::optional(record->best) : std::nullopt;
}

bool Scores::was_slowed(const GameInfo& game, const std::string& contest) const {
  return stored_score(storage_, score_file(game, contest)).value_or(ScoreRecord{}).slowed;
}

Scores::Verdict Scores::offer(const GameInfo& game, const std::string& contest, std::int64_t score,
                              bool slowed) {
  // Read again each time: another window may have done better since.
  const std::optional<std::int64_t> old = best(game, contest);
  ScoreRecord record{score, game.timed, slowed};
  if ((old || !game.timed) && !record.beats({old.value_or(0)})) return Verdict::not_best;
  return save_stored(storage_, score_file(game, contest), [&](Fields& fields) { record.describe(fields); })
             ? Verdict::stored
             : Verdict::not_stored;
}

}  // namespace quarters
