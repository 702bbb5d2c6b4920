#pragma once

#include "shell/app.hpp"

namespace quarters::shell {

// A run with its session and its view: what playing, watching and a still picture have in common.
class RunDisplay {
 public:
  // A run has one view at a time. For an audience, no person can add to it. `room` must outlive it.
  RunDisplay(App& app, Run& run, Role role, std::optional<Ghost> ghost = {},
             const RoomContext& room = no_room);

  const Cabinet& game() const { return game_; }
  GameView& view() const { return *view_; }
  Session& session() { return session_; }
  const Session& session() const { return session_; }
  void set_silent(bool is_silent) { is_silent_ = is_silent; }

  // Lets the session run.
  void pass(double seconds);
  // A screen that keeps its own time uses these two in place of `pass`.
  void tick();
  void animate(double seconds);

  bool input(const ui::Input& input);
  // If time is not running, it shows the last tick as it is.
  void draw(gfx::Canvas& canvas, bool is_running);

 private:
  void follow_volume();

  App& app_;
  const Cabinet& game_;
  Session session_;
  audio::Jukebox sounds_;
  bool is_silent_ = false;
  std::unique_ptr<GameView> view_;
};

}  // namespace quarters::shell
