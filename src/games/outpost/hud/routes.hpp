#pragma once

#include "games/outpost/control/selection.hpp"
#include "gfx/canvas.hpp"

// `blend` is how far time has gone into the tick. The canvas draws on the stage.
namespace quarters::outpost {

// A line from one order's place to the next.
struct Leg {
  Vec2 from;
  Vec2 to;
  Verb verb = Verb::move;
  // Whether the leg starts at the unit.
  bool is_first = false;
};

// The legs of the selected units' orders. A leg that many share is there once.
std::vector<Leg> legs_of(const Viewpoint& viewpoint, const Selection& selection, double blend);
void draw_orders(gfx::Canvas& canvas, const std::vector<Leg>& legs, double enlargement);

// The way round obstacles that each selected unit means to take.
void draw_paths(gfx::Canvas& canvas, const Viewpoint& viewpoint, const Selection& selection, double blend);

}  // namespace quarters::outpost
