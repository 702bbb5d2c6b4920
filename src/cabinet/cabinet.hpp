#pragma once

#include "cabinet/game_view.hpp"
#include "cabinet/screen.hpp"
#include "cabinet/seating.hpp"
#include "core/tool.hpp"
#include "ui/widget.hpp"

namespace quarters {

class TerminalView;

// A second choice on a game's card, such as its levels.
struct MenuEntry {
  std::string_view label;
  std::unique_ptr<Screen> (*open)(AppServices& services) = nullptr;
  // Whether a room's host can pick the next game there.
  bool leads_to_a_game = true;
};

// A screen about one run, such as its rules.
struct RunEntry {
  std::string_view label;
  bool (*suits)(const Run& run) = nullptr;
  // The screen must copy what it needs, since it may outlive the run.
  std::unique_ptr<Screen> (*open)(AppServices& services, const Run& run) = nullptr;
};

// A key of the game that the player may swap for another. The view only ever sees `key`.
struct Binding {
  // A key of the text table.
  std::string_view action;
  ui::Key key = ui::Key::none;
};

// Where a player has got to.
struct Progress {
  // What the card plays.
  std::string setup;
  // What it shows in place of a best score, if there is anything to show.
  std::string summary;
};

// All that the shell and the command line know of a game.
//
// The text table has "<name>.title" and "<name>.tagline" for it, and its card plays
// content/demos/<name>.json.
struct Cabinet {
  Starter starter;
  std::unique_ptr<GameView> (*make_view)(Run& run, const ViewContext& context) = nullptr;
  gfx::Color color;
  std::vector<Control> controls;
  std::vector<MenuEntry> entries;
  std::vector<Tool> tools;
  // Whether R starts again in the middle of a run. It suits games of a minute, not of an hour.
  bool instant_restart = true;
  // A game with an editor sets this. It opens the file, or else what was last being edited.
  std::unique_ptr<Screen> (*edit)(AppServices& services, const host::File* file) = nullptr;
  // For an editor that reads another format: the setup that a file of that format stands for, or nothing
  // for any other file. Throws an InputError if it is a bad one.
  std::optional<std::string> (*imported)(const host::File& file) = nullptr;
  // A game with a campaign sets this. Without it the card plays the default setup and shows its best score.
  Progress (*progress)(AppServices& services) = nullptr;
  std::vector<Binding> bindings;
  // Offered while a game is paused, such as its handling.
  std::vector<MenuEntry> pause_entries;
  // Offered in the pause, the results and a replay's menu.
  std::vector<RunEntry> run_entries;
  // Whether runs are long enough to be saved, loaded and autosaved.
  bool saves = false;
  // Tells a run from the game's others in a list: its mode, level or map, in the player's language.
  std::string (*caption)(const Run& run, const ui::Texts& texts) = nullptr;
  // Whether the view draws a ghost in a run like this one.
  bool (*races)(const Run& run) = nullptr;
  // For a game with a daily challenge: its setup for the day's seed. The shell sets `seed` and `daily` in it.
  std::string (*daily)(std::int64_t seed) = nullptr;
  // A game with an editor sets this. It pictures the run's level for the gallery, and outlives the run.
  ui::Painter (*picture)(const Run& run, host::Storage& storage) = nullptr;
  // A game with themes sets this. It throws an InputError that lists them if there is none of that name.
  void (*check_theme)(std::string_view name, host::Storage& storage) = nullptr;
  // A game whose players share a world sets these. A setup with no seats to change, such as a mission, has
  // none in its seating. `reseat` gives the setup with other seats.
  Seating (*seating)(const Run& run) = nullptr;
  std::string (*reseat)(const Run& run, const std::vector<Seating::Seat>& seats) = nullptr;
  // The verb by which one who leaves such a game gives it up.
  std::string_view giving_up;
  // A game that can be played in a terminal sets this.
  std::unique_ptr<TerminalView> (*make_terminal_view)(Run& run, const ViewContext& context) = nullptr;

  std::string name() const { return std::string(starter.info.name); }
};

// For `make_view`: View is built from (GameRun&, const ViewContext&).
template <class GameRun, class View>
std::unique_ptr<GameView> view_of(Run& run, const ViewContext& context) {
  return std::make_unique<View>(static_cast<GameRun&>(run), context);
}

// Points, or a time for a timed game.
std::string score_text(const GameInfo& game, std::int64_t score);

// "Best 12", or that there is none yet.
std::string best_text(const ui::Texts& texts, const GameInfo& game, std::optional<std::int64_t> best);
// The best in the run's contest, with a mark if the game was slowed.
std::string best_text(const ui::Texts& texts, const Scores& scores, const Run& run);

// Key caps beside what they do, one under another.
ui::Widget controls_list(const ui::Texts& texts, std::span<const Control> controls, gfx::Canvas& canvas,
                         double size = 14);

}  // namespace quarters
