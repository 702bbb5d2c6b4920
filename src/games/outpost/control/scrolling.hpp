#pragma once

#include <optional>
#include <set>

#include "games/outpost/control/camera.hpp"
#include "ui/input.hpp"

namespace quarters::outpost {

// Moves the camera by arrow keys and the screen's edges, and zooms it by the wheel and by plus and minus.
class Scrolling {
 public:
  explicit Scrolling(Camera& camera) : camera_(camera) {}

  // Returns whether it used the input.
  bool input(const ui::Input& input);
  void release();
  // `pointer` is where the mouse is, if it may scroll by the edges. Returns whether the camera was pushed.
  bool animate(double seconds, std::optional<Vec2> pointer);

 private:
  Camera& camera_;
  std::set<ui::Key> held_;
  // The keys pressed since the last frame, so that the shortest tap counts.
  std::set<ui::Key> pressed_;
  // A touchpad sends parts of a notch.
  double notches_ = 0;
  double seconds_at_edge_ = 0;
};

}  // namespace quarters::outpost
