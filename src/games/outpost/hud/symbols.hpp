#pragma once

#include "games/outpost/sim/command.hpp"
#include "games/outpost/stage/marks.hpp"

// Small signs of the panel and the pointer, in any units.
namespace quarters::outpost {

enum class Sign {
  minerals,
  gas,
  supply,
  clock,
  lock,
  back,
  home,
  alert,
  queue,
  plus,
  cross,
  tick,
  eye,
  ping,
  energy,
  health,
  more,
  help
};
// Those that stand for something of a colour of its own ignore `color`.
void draw_sign(gfx::Canvas& canvas, Sign sign, Vec2 centre, double radius, gfx::Color color = gfx::white);
void draw_verb_sign(gfx::Canvas& canvas, Verb verb, Vec2 centre, double radius);

}  // namespace quarters::outpost
