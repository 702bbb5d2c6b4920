#pragma once

#include "games/blocks/play/controller.hpp"

namespace quarters::blocks {

// The buttons of a touch screen. Unlike a menu's, they act as the finger comes down.
class Buttons {
 public:
  enum class Does { hold, ccw, flip, cw, drop, undo, hint };

  Buttons(const Setup& setup, bool offers_help);

  // One row, or two columns.
  void place(const std::array<Rect, 2>& rooms);
  std::optional<Does> press(Vec2 at);
  void animate(double seconds);
  void draw(gfx::Canvas& canvas, const Theme& theme, const ui::Texts& texts) const;

 private:
  struct Button {
    Does does;
    Rect area;
    double light = 0;
  };

  std::vector<Button> buttons_;
};

}  // namespace quarters::blocks
