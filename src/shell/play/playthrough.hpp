#pragma once

#include "cabinet/scorekeeper.hpp"
#include "shell/app.hpp"

namespace quarters::shell {

// The saves of one long game, from its start to its end, however often it is left and loaded. It has an
// autosave of its own. Each call that stores tells whether it could; `view` is the view's memory.
class Playthrough {
 public:
  // `loaded` is the save that the run goes on from, if there is one.
  Playthrough(App& app, const Cabinet& game, const Run& run, const std::optional<Card>& loaded);

  // What these two return stores the replay of the run as it is now. It is empty if there is no need.
  Scorekeeper::Store save(const std::string& view);
  // A new game, or one that was loaded from another save, gets it after ten seconds of play.
  Scorekeeper::Store autosave(const std::string& view);
  // The game has been won or lost, so "Continue" passes over its saves.
  bool finish();

  // The newest save that the player made of this game, or else its autosave.
  std::optional<Card> last_save() const;
  // The autosave, if it is of this very run; or else the save that was loaded seconds ago.
  std::string save_of_now() const;

 private:
  Card card(std::string name, const std::string& view) const;
  std::vector<Card> saves() const;
  bool owns_autosave() const;

  App& app_;
  const Cabinet& game_;
  const Run& run_;
  Library library_;
  std::string id_;
  std::string loaded_name_;
  // The revision of the autosave that the run grew from.
  std::uint64_t autosave_revision_ = 0;
  // What that autosave, or the loaded save, holds.
  std::pair<Mark, std::string> stored_;
};

}  // namespace quarters::shell
