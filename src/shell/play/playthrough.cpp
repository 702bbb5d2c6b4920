#include "shell/play/playthrough.hpp"

#include "core/hash.hpp"

namespace quarters::shell {

Playthrough::Playthrough(App& app, const Cabinet& game, const Run& run, const std::optional<Card>& loaded)
    : app_(app), game_(game), run_(run), library_(app.host().storage, game.name()), stored_(run.mark(), "") {
  if (loaded) {
    id_ = loaded->playthrough;
    loaded_name_ = loaded->name;
    stored_.second = loaded->view;
    if (loaded->name == library_.autosave_name(id_)) autosave_revision_ = library_.revision(loaded->name);
    return;
  }
  id_ = format("{}{}", app.now(), run.hash());
  do {
    id_ = hash_text(hash_bytes(id_));
  } while (!saves().empty());
}

std::vector<Card> Playthrough::saves() const {
  std::vector<Card> cards = library_.cards(Shelf::saved);
  std::erase_if(cards, [&](const Card& card) { return card.playthrough != id_; });
  return cards;
}

Card Playthrough::card(std::string name, const std::string& view) const {
  Card card = card_for(game_, run_, app_.texts(), std::move(name), app_.now());
  card.playthrough = id_;
  card.view = view;
  return card;
}

bool Playthrough::owns_autosave() const {
  return autosave_revision_ != 0 && library_.revision(library_.autosave_name(id_)) == autosave_revision_;
}

Scorekeeper::Store Playthrough::save(const std::string& view) {
  return [this, made = card("", view)](const std::string& replay, Haste haste) mutable {
    made.name = library_.next_name(Shelf::saved, hash_text(hash_bytes(replay)).substr(0, 6));
    return library_.keep(made, replay, haste);
  };
}

Scorekeeper::Store Playthrough::autosave(const std::string& view) {
  const bool is_ours = owns_autosave();
  const bool is_worth_it = run_.tick() > run_.recorded_ticks() + 10 * run_.info().ticks_per_second;
  // An autosave that the player has just deleted or named does not come back until the game has gone on.
  if (stored_.first == run_.mark() && (!is_ours || stored_.second == view)) return nullptr;
  if (!is_ours && !is_worth_it) return nullptr;

  return [this, mark = run_.mark(), made = card(library_.autosave_name(id_), view)](const std::string& replay,
                                                                                    Haste haste) {
    // After a load, or in another window, the game may have gone another way.
    if (!owns_autosave() && !library_.discard(made.name, app_.now(), Bin::Cause::replaced)) return false;
    if (!library_.keep(made, replay, haste)) return false;
    autosave_revision_ = library_.revision(made.name);
    stored_ = {mark, made.view};
    return true;
  };
}

bool Playthrough::finish() {
  // The replay holds all that the autosave did. After a loss, that may be worth another try.
  if (run_.result().status == Status::won && owns_autosave()) library_.remove(library_.autosave_name(id_));
  bool is_stored = true;
  for (Card& save : saves()) {
    if (!std::exchange(save.finished, true)) is_stored = library_.rewrite(save) && is_stored;
  }
  return is_stored;
}

std::optional<Card> Playthrough::last_save() const {
  const std::vector<Card> all = saves();
  const auto made =
      std::find_if(all.begin(), all.end(), [](const Card& card) { return !card.is_autosave(); });
  if (made != all.end()) return *made;
  return all.empty() ? std::nullopt : std::optional(all.front());
}

std::string Playthrough::save_of_now() const {
  if (owns_autosave()) return library_.autosave_name(id_);
  return autosave_revision_ == 0 ? loaded_name_ : "";
}

}  // namespace quarters::shell
