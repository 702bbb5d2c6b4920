#pragma once

#include "games/outpost/sim/sim.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost {

struct Highlights {
  // Ids, sorted.
  std::span<const int> selected;
  // An id, or 0.
  int pointed_at = 0;
  // Health is shown for everything, not only for these and for what is hurt.
  bool all_health = false;
};

// The things in sight at one moment between two ticks. It draws on the stage, and lasts for one frame.
class Scene {
 public:
  Scene(const Sim& sim, const Rect& sight, double blend, const Highlights& highlights);

  // Shadows, rings and the sites that builders are on their way to.
  void draw_underlay(gfx::Canvas& canvas) const;
  void draw_things(gfx::Canvas& canvas) const;
  // Bars, the marks of enemies and the rally point.
  void draw_signs(gfx::Canvas& canvas) const;

 private:
  struct Figure {
    const Thing* thing;
    Vec2 place;
    bool selected;
    bool pointed_at;
  };

  static void draw_ring(gfx::Canvas& canvas, const Figure& figure);
  void draw_bars(gfx::Canvas& canvas, const Figure& figure) const;
  void draw_rally(gfx::Canvas& canvas, const Thing& building, const Rally& rally) const;

  const Sim& sim_;
  Highlights highlights_;
  // In ticks.
  double time_;
  // From far to near.
  std::vector<Figure> figures_;
};

}  // namespace quarters::outpost
