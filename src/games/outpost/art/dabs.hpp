#pragma once

#include "gfx/canvas.hpp"

namespace quarters::outpost {

// The shapes that effects are made of. Those with a direction point east. Fire has colours of its own, and
// the others are white, to be tinted.
enum class Dab {
  glow,
  smoke,
  wisp,
  fireball,
  flame,
  flash,
  streak,
  ring,
  chip,
  cross,
  glint,
  drop,
  thorn,
  briar,
  bubble,
  beam,
  crescent,
  rune,
  star,
  scorch
};

// They are all one picture, so any number of them is one batch. It lasts until the frame ends.
class Dabs {
 public:
  explicit Dabs(gfx::Canvas& canvas);

  // It is turned clockwise about its centre, after it is stretched.
  void draw(Dab dab, Vec2 centre, Vec2 radii, gfx::Color tint, double degrees = 0) const;
  void draw(Dab dab, Vec2 centre, double radius, gfx::Color tint, double degrees = 0) const {
    draw(dab, centre, {radius, radius}, tint, degrees);
  }

 private:
  gfx::Canvas& canvas_;
  const gfx::Sprite& sheet_;
};

}  // namespace quarters::outpost
