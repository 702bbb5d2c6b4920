#include "runner/scores.hpp"

#include "core/format.hpp"
#include "core/setup_file.hpp"
#include "runner/stored.hpp"

namespace quarters {
namespace {

std::string score_file(const GameInfo& game, const std::string& contest) {
  return format("scores/{}/{}.json", game.name, contest);
}

Members score_record(std::int64_t& best) {
  return [&best](Fields& fields) {
    int version = 1;
    describe_version(fields, "version", version, 1);
    fields.required("best", best);
  };
}

}  // namespace

std::optional<std::int64_t> Scores::best(const GameInfo& game, const std::string& contest) const {
  std::int64_t score = 0;
  return load_stored(storage_, score_file(game, contest), score_record(score)) ? std::optional(score)
                                                                               : std::nullopt;
}

Scores::Verdict Scores::offer(const GameInfo& game, const std::string& contest, std::int64_t score) {
  // Read again each time: another window may have done better since.
  const std::optional<std::int64_t> old = best(game, contest);
  const bool better = game.timed ? !old || score < *old : score > old.value_or(0);
  if (!better) return Verdict::not_best;
  return save_stored(storage_, score_file(game, contest), score_record(score)) ? Verdict::stored
                                                                               : Verdict::not_stored;
}

}  // namespace quarters
