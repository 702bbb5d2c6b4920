#pragma once

#include "cabinet/cabinet.hpp"
#include "runner/clock.hpp"

namespace quarters::shell {

// The moving picture on a menu card: the game's stored demonstration, played by its bot, over and over.
class Poster {
 public:
  Poster(const Cabinet& cabinet, const ui::Texts& texts, host::Storage& storage);

  // A poster draws nothing until it has been started.
  void start();
  bool has_started() const { return run_ != nullptr; }
  void animate(double seconds);
  void draw(gfx::Canvas& canvas, const Rect& area);

 private:
  const Cabinet& cabinet_;
  const ui::Texts& texts_;
  host::Storage& storage_;
  audio::Jukebox silence_;
  TickClock clock_;
  std::unique_ptr<Run> run_;
  std::unique_ptr<GameView> view_;
  Vec2 size_;
  double seconds_left_ = 0;
  double seconds_shown_ = 0;
};

}  // namespace quarters::shell
