#pragma once

#include <set>

#include "games/blocks/play/controller.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/spoken_controls.hpp"

namespace quarters::blocks {

// The buttons of a touch screen. Unlike a menu's, they act as the finger comes down, and several can be held
// at once.
class Buttons {
 public:
  enum class Does { left, down, right, hold, ccw, flip, cw, drop, undo, hint };

  Buttons(const Setup& setup, bool offers_help, audio::Jukebox& sounds);

  void place(const Layout& layout);
  std::optional<Does> press(Vec2 at, int finger);
  // The button that this has left with no finger on it, if any.
  std::optional<Does> lift(int finger);
  void release();
  void animate(double seconds);
  void draw(gfx::Canvas& canvas, const Theme& theme, const ui::Texts& texts);
  std::vector<const ui::Surface*> widgets() const { return spoken_.widgets(); }

 private:
  struct Button {
    Does does;
    Rect area;
    std::set<int> fingers;
    double light = 0;
  };

  static void place_in_row(std::span<Button> buttons, const Rect& room);
  static void place_in_column(std::span<Button> buttons, const Rect& room, double step);

  // The three that steer come first.
  std::vector<Button> buttons_;
  SpokenControls spoken_;
};

}  // namespace quarters::blocks
