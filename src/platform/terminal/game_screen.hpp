#pragma once

#include "cabinet/scorekeeper.hpp"
#include "platform/terminal/panel.hpp"
#include "platform/terminal/terminal_screen.hpp"

namespace quarters::terminal {

// What the shell is to a window: one game's runs, with their pause, results and menu.
class GameScreen final : public TerminalScreen {
 public:
  // Opens a game's name, a setup, a replay or a link. Throws an InputError if it is bad.
  GameScreen(const Cabinet& game, const host::File& file, host::Storage& storage, Options options);

  void resize(Cell size) override;
  void run_to(double now) override;
  void input(const ui::Input& input) override;
  void pause() override;
  void draw(TextScreen& screen) const override;
  bool moving() const override;
  bool has_quit() const override { return has_quit_; }
  void leave() override;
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
