#pragma once

#include "games/outpost/art/plane.hpp"
#include "games/outpost/sim/fog/knowledge.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost::staging {

// Hides what is unexplored and dims what is out of sight. Its edge is soft, and glides when sight changes.
class FogLayer {
 public:
  void animate(double seconds) { elapsed_ += seconds; }
  // The next frame shows the fog as it is, without gliding.
  void forget() { tiles_ = {}; }
  // The canvas draws on the stage.
  void draw(gfx::Canvas& canvas, const Knowledge& known, Cell map_size);

 private:
  void follow(const Rect& sight, const Knowledge& known, Cell map_size);

  // How thick it is over the tiles on screen, from `first_` on.
  art::Plane<float> tiles_;
  Cell first_;
  // From afar, each sample stands for a square of tiles with this side.
  int stride_ = 1;
  // The seconds since the last frame.
  double elapsed_ = 0;
};

}  // namespace quarters::outpost::staging
