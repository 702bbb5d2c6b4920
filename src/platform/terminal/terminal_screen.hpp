#pragma once

#include "cabinet/terminal_view.hpp"
#include "runner/open.hpp"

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

// What fills a terminal. It needs none itself.
class TerminalScreen {
 public:
  TerminalScreen() = default;
  TerminalScreen(const TerminalScreen&) = delete;
  TerminalScreen& operator=(const TerminalScreen&) = delete;
  virtual ~TerminalScreen() = default;

  virtual void resize(Cell size) = 0;
  // The time is in seconds, on any steady clock.
  virtual void run_to(double now) = 0;
  virtual void input(const ui::Input& input) = 0;
  // The player has turned away.
  virtual void pause() = 0;
  virtual void draw(TextScreen& screen) const = 0;
  // While this is false, nothing changes without input.
  virtual bool moving() const = 0;

  virtual bool has_quit() const = 0;
  // Keeps the run as it stands. Throws an InputError if it cannot be recorded.
  virtual void leave() = 0;
};

}  // namespace quarters::terminal
