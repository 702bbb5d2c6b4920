#pragma once

#include "platform/terminal/panel.hpp"
#include "platform/terminal/terminal_screen.hpp"
#include "rooms/guest/playout.hpp"
#include "shell/together/next_game.hpp"

namespace quarters::terminal {

// A person in a room, at a terminal: the lobby, each game and its results. The room's work is done by the
// window's own `Stay` and `NextGame`, for an app that is never drawn.
class RoomScreen final : public TerminalScreen {
 public:
  RoomScreen(shell::App& app, const Cabinet& game, rooms::Guest::Options guest, Options options);

  void resize(Cell size) override { size_ = size; }
  // Throws an InputError once the room is lost for good.
  void run_to(double now) override;
  void input(const ui::Input& input) override;
  void pause() override;
  void draw(TextScreen& screen) const override;
  bool moving() const override { return true; }
  bool has_quit() const override { return has_quit_; }
  // Only one who has quit gives up the seat. After a signal, the same command comes back to it.
  void leave() override;

 private:
  enum class Page { lobby, game, menu, results };

  struct Item {
    Stat words;
    ui::Key key = ui::Key::none;
    std::function<void(RoomScreen&)> act;
  };

  // Only while there is one.
  rooms::OnlineGame& game() const { return *stay_.guest().game(); }
  // The host has chosen a game that no terminal shows.
  bool is_other_game() const { return next_.run() && next_.run()->info().name != cabinet_.name(); }
  void follow_room();
  void take_seat();
  void pass_time();
  void make_view();
  void turn_to(Page page);
  void input_on_panel(const ui::Input& input);

  // room_screen_panels.cpp
  std::vector<Item> items() const;
  Panel lobby_panel() const;
  Panel panel() const;
  std::string banner() const;
  void draw_top_row(TextScreen& screen, const TerminalColors& colors) const;

  shell::App& app_;
  const Cabinet& cabinet_;
  Options options_;
  ui::Texts texts_;
  audio::Jukebox silence_;
  shell::Stay stay_;
  shell::NextGame next_{app_, stay_};
  RoomContext room_;
  std::unique_ptr<TerminalView> view_;
  rooms::Playout playout_{1, 0};
  // The number of the game that the view and the times are about.
  int number_ = 0;
  double last_time_ = 0;
  double held_since_ = 0;
  double ended_for_ = 0;
  Cell size_{80, 24};
  Page page_ = Page::lobby;
  std::size_t chosen_ = 0;
  shell::Stay::Line notice_;
  // It has left its seat for as long as the game is another.
  bool has_made_way_ = false;
  bool has_quit_ = false;
};

}  // namespace quarters::terminal
