#pragma once

#include "gfx/canvas.hpp"

// Small signs that the world and the panel share, in any units. Each is cheap enough to draw a thousand
// times.
namespace quarters::outpost {

// An enemy wears a diamond and an ally a disc, which tells them apart without colour.
enum class Badge { diamond, disc };

// Badges of one size. It lasts until the frame ends.
class Badges {
 public:
  Badges(gfx::Canvas& canvas, double radius);

  double radius() const { return radius_; }
  void draw(Badge badge, Vec2 centre, gfx::Color color) const {
    canvas_.sprite(badge == Badge::diamond ? diamond_ : disc_, centre, color);
  }

 private:
  gfx::Canvas& canvas_;
  double radius_;
  const gfx::Sprite& diamond_;
  const gfx::Sprite& disc_;
};

// A ring on the ground round a unit. An enemy's is `broken`.
void draw_halo(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color, bool broken);
void draw_diamond(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Color color);
void draw_meter(gfx::Canvas& canvas, const Rect& area, double share, gfx::Color color);

}  // namespace quarters::outpost
