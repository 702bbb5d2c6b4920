#include "cabinet/scorekeeper.hpp"

#include "cabinet/fair_play.hpp"
#include "core/hash.hpp"

namespace quarters {

namespace {

// Writing a replay takes time in proportion to its commands, so a best that goes on rising in a long run is
// stored less often: about every two seconds after a thousand pieces of blocks.
constexpr std::size_t commands_for_a_tick_of_rest = 50;
constexpr std::size_t commands_without_rest = 1000;

}  // namespace

Card card_for(const Cabinet& game, const Run& run, const ui::Texts& texts, std::string name,
              std::int64_t now) {
  const Result result = run.result(featured_seat(run));
  Card card{.name = std::move(name),
            .when = now,
            .status = result.status,
            .score = result.score,
            .ticks = run.tick(),
            .timed = run.info().timed,
            .scores_seconds = run.info().scores_seconds,
            .over = run.over(),
            .aided = !run.unaided(),
            .slowed = run.note(slowed_note) > 0,
            .races = game.races && game.races(run)};
  ui::Texts in_each = texts;
  for (const ui::Language language : {ui::Language::en, ui::Language::zh}) {
    in_each.set_language(language);
    card.caption[static_cast<std::size_t>(language)] = caption_of(game, run, in_each);
  }
  return card;
}

Scorekeeper::Scorekeeper(const Cabinet& game, Run& run, host::Storage& storage, const ui::Texts& texts,
                         std::function<std::int64_t()> clock, std::string recent_name)
    : game_(game),
      run_(run),
      texts_(texts),
      clock_(std::move(clock)),
      scores_(storage),
      library_(storage, game.name()),
      old_best_(scores_.best(run.info(), run.contest())),
      recent_name_(std::move(recent_name)),
      kept_at_(run.mark()) {
  judge_setup(game, run);
  run.before_aid([this] { offer_score(); });
}

bool Scorekeeper::follow() {
  const std::size_t commands = std::max(run_.mark().commands, commands_without_rest) - commands_without_rest;
  const auto rest = static_cast<int>(commands / commands_for_a_tick_of_rest);
  if (best_stored_at_ && run_.tick() < *best_stored_at_ + rest && !run_.over()) return true;
  return offer_score();
}

bool Scorekeeper::offer_score() {
  const Result result = run_.result();
  if (!run_.unaided() || !result.counts || std::exchange(offered_, result.score) == result.score) return true;
  if (!scores_.would_be_best(run_.info(), run_.contest(), result.score)) return true;
  best_stored_at_ = run_.tick();
  // The replay goes first, so that no score is without one.
  const bool has_replay =
      !scores_.is_newer(run_.info(), run_.contest()) && keep_as_best(run_.replay(), Haste::in_play);
  const bool has_score = scores_.offer(run_.info(), run_.contest(), result.score,
                                       run_.note(slowed_note) > 0) != Scores::Verdict::not_stored;
  // A score that goes on rising is complained of once.
  return std::exchange(is_new_best_, true) || (has_replay && has_score);
}

bool Scorekeeper::keep_as_best(const std::string& replay, Haste haste) {
  const std::string name = library_.name_on(Shelf::best, run_.contest());
  return library_.keep(card_for(game_, run_, texts_, name, clock_()), replay, haste);
}

bool Scorekeeper::keep() {
  const bool has_score = offer_score();
  const Store store = keep_later();
  return (!store || store(run_.replay(), Haste::none)) && has_score;
}

Scorekeeper::Store Scorekeeper::keep_later() {
  const bool has_begun = run_.result().status != Status::ready && run_.tick() > 0;
  if (!has_begun || std::exchange(kept_at_, run_.mark()) == run_.mark()) return nullptr;
  // After an undo it is no longer the run that made the best.
  const bool is_best =
      is_new_best_ && run_.unaided() && scores_.best(run_.info(), run_.contest()) == run_.result().score;
  return [this, is_best, card = card_for(game_, run_, texts_, "", clock_())](const std::string& replay,
                                                                             Haste haste) mutable {
    if (recent_name_.empty())
      recent_name_ = library_.next_name(Shelf::recent, hash_text(hash_bytes(replay)).substr(0, 6));
    card.name = recent_name_;
    const bool is_stored = library_.keep(card, replay, haste);
    return (!is_best || keep_as_best(replay, haste)) && is_stored;
  };
}

std::string caption_of(const Cabinet& game, const Run& run, const ui::Texts& texts) {
  if (!run.daily().empty()) return texts("daily.of", run.daily());
  const std::string caption = game.caption ? game.caption(run, texts) : "";
  return caption.empty() ? texts(game.name() + ".title") : caption;
}

}  // namespace quarters
