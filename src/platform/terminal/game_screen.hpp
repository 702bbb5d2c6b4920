#pragma once

#include "cabinet/scorekeeper.hpp"
#include "platform/terminal/panel.hpp"

namespace quarters::terminal {

struct Options {
  ui::Language language = ui::Language::en;
  std::string theme;
  Comfort comfort;
  // For keys that the player has rebound: what a press means to the game, and the caps to show.
  std::function<ui::Input(const ui::Input&)> meaning_of;
  std::function<ui::Texts::Table(const ui::Texts&)> caps;
  // Called for each run that starts.
  std::function<Seeding()> seeding;
  // Gets the run's replay at each pause and at its end. It may throw an InputError.
  std::function<void(const std::string&)> record;
  // Gets each run that is about to be played, and may seat others in it.
  std::function<void(Run&)> before_play;
};

// What the shell is to a window: one game's runs, with their pause, results and menu. It needs no terminal.
class GameScreen {
 public:
  // Opens a game's name, a setup, a replay or a link. Throws an InputError if it is bad.
  GameScreen(const Cabinet& game, const host::File& file, host::Storage& storage, Options options);
  GameScreen(const GameScreen&) = delete;
  GameScreen& operator=(const GameScreen&) = delete;

  void resize(Cell size);
  // The time is in seconds, on any steady clock.
  void run_to(double now);
  void input(const ui::Input& input);
  void pause();
  void draw(TextScreen& screen) const;
  // While this is false, nothing changes without input.
  bool moving() const;

  bool has_quit() const { return has_quit_; }
  // Keeps the run as it stands. Throws an InputError if it cannot be recorded.
  void leave();
  const Run& run() const { return *run_; }

 private:
  using Phase = Session::Phase;
  struct Item {
    Stat words;
    ui::Key key = ui::Key::none;
    void (*act)(GameScreen&) = nullptr;
  };

  void start(std::unique_ptr<Run> run, Role role);
  void play(std::string setup);
  Phase phase() const { return session_->phase(); }
  void follow_phase();
  void resume();
  void keep();
  void complain_unless(bool is_stored);
  bool fits() const;

  void input_while_playing(const ui::Input& input);
  void input_on_panel(const ui::Input& input);
  void input_in_menu(const ui::Input& input);
  bool move_choice(const ui::Input& input, std::size_t count);
  void seek(int seconds);
  void open_menu();
  const TerminalChoice& open_choice() const;

  std::vector<Item> items() const;
  Panel panel() const;
  Panel menu_panel() const;
  void draw_top_row(TextScreen& screen) const;

  const Cabinet& game_;
  host::Storage& storage_;
  Options options_;
  ui::Texts texts_;
  audio::Jukebox silence_;
  // What a restart plays.
  std::string setup_;
  std::unique_ptr<Run> run_;
  std::unique_ptr<TerminalView> view_;
  std::unique_ptr<Session> session_;
  // Only while someone plays.
  std::optional<Scorekeeper> scorekeeper_;
  std::string best_;
  std::optional<double> now_;
  Cell size_{80, 24};
  std::size_t chosen_ = 0;
  // While the menu is open: all of it, and the choices that led to the part on show.
  std::optional<TerminalChoice> menu_;
  std::vector<std::size_t> menu_path_;
  std::string notice_;
  bool has_quit_ = false;
};

}  // namespace quarters::terminal
