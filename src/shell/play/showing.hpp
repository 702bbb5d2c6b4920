#pragma once

#include "cabinet/cabinet.hpp"
#include "runner/clock.hpp"
#include "shell/app.hpp"
#include "shell/play/ghost.hpp"

namespace quarters::shell {

// A run with its view and its clock: what playing, watching and a still picture have in common.
class Showing {
 public:
  // A run has one view at a time.
  Showing(App& app, Run& run, Role role, std::optional<Ghost> ghost = {});

  const Cabinet& game() const { return game_; }
  GameView& view() const { return *view_; }
  TickClock& clock() { return clock_; }
  void set_silent(bool is_silent) { is_silent_ = is_silent; }

  void tick();
  bool input(const ui::Input& input);
  void animate(double seconds);
  // If time is not running, it shows the last tick as it is.
  void draw(gfx::Canvas& canvas, bool is_running);

 private:
  void follow_volume();

  App& app_;
  Run& run_;
  const Cabinet& game_;
  TickClock clock_;
  std::optional<Ghost> ghost_;
  audio::Jukebox sounds_;
  bool is_silent_ = false;
  std::unique_ptr<GameView> view_;
};

// Whether there is nothing left for a person to do in it, though computers might play on.
bool has_ended(const Run& run);

}  // namespace quarters::shell
