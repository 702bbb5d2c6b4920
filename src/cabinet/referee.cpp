#include "cabinet/referee.hpp"

namespace quarters {

Referee::Referee(const Cabinet& game, const Run& run, host::Storage& storage, const ui::Texts& texts)
    : game_(game),
      run_(run),
      texts_(texts),
      scores_(storage),
      library_(storage, game.name()),
      old_best_(scores_.best(run.info(), run.contest())),
      kept_at_(run.mark()) {}

bool Referee::follow() {
  const Result result = run_.result();
  if (!run_.unaided() || !result.counts || offered_ == result.score) return true;
  offered_ = result.score;
  const Scores::Verdict verdict =
      scores_.offer(run_.info(), run_.contest(), result.score, run_.note(slowed_note) > 0);
  const bool was_new_best = std::exchange(is_new_best_, is_new_best_ || verdict != Scores::Verdict::not_best);
  // A score that goes on rising is complained of once.
  return verdict != Scores::Verdict::not_stored || was_new_best;
}

Card Referee::card(std::string name, std::int64_t now) const {
  const Result result = run_.result();
  Card card{.name = std::move(name),
            .when = now,
            .status = result.status,
            .score = result.score,
            .ticks = run_.tick(),
            .timed = run_.info().timed,
            .over = run_.over(),
            .aided = !run_.unaided(),
            .slowed = run_.note(slowed_note) > 0,
            .races = game_.races && game_.races(run_)};
  ui::Texts texts = texts_;
  for (const ui::Language language : {ui::Language::en, ui::Language::zh}) {
    texts.set_language(language);
    card.caption[static_cast<std::size_t>(language)] = caption_of(game_, run_, texts);
  }
  return card;
}

bool Referee::keep(std::int64_t now) {
  const bool has_begun = run_.result().status != Status::ready && run_.tick() > 0;
  if (!has_begun || std::exchange(kept_at_, run_.mark()) == run_.mark()) return true;
  if (recent_name_.empty()) recent_name_ = library_.next_name(Shelf::recent, run_.hash().substr(0, 6));

  const std::string replay = run_.replay();
  Card kept = card(recent_name_, now);
  bool is_stored = library_.keep(kept, replay);
  // After an undo it is no longer the run that made the best.
  if (is_new_best_ && run_.unaided() && scores_.best(run_.info(), run_.contest()) == run_.result().score) {
    kept.name = library_.name_on(Shelf::best, run_.contest());
    is_stored = library_.keep(kept, replay) && is_stored;
  }
  return is_stored;
}

bool Referee::save(std::int64_t now) {
  return library_.keep(card(library_.next_name(Shelf::saved, run_.hash().substr(0, 6)), now), run_.replay());
}

bool Referee::autosave(std::int64_t now) {
  return library_.keep(card(library_.name_on(Shelf::saved, autosave_label), now), run_.replay());
}

void continue_from_outside(const Cabinet& game, Run& run) {
  if (!game.saves && run.tick() > 0) run.set_aided();
}

std::string caption_of(const Cabinet& game, const Run& run, const ui::Texts& texts) {
  if (!run.daily().empty()) return texts("daily.of", run.daily());
  const std::string caption = game.caption ? game.caption(run, texts) : "";
  return caption.empty() ? texts(game.name() + ".title") : caption;
}

}  // namespace quarters
