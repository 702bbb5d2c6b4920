#pragma once

#include "games/outpost/stage/land.hpp"
#include "games/outpost/view/notices.hpp"
#include "games/outpost/view/selection.hpp"

namespace quarters::outpost {

// The whole map in little. The viewer's things are squares on it, and enemies diamonds.
class Minimap {
 public:
  Minimap(const Sim& sim, const Land& land, const Camera& camera, const Selection& selection,
          const Notices& notices)
      : sim_(sim), land_(land), camera_(camera), selection_(selection), notices_(notices) {}

  void draw(gfx::Canvas& canvas, const Rect& room);

  // Where it was last drawn.
  const Rect& area() const { return area_; }
  Vec2 place_at(Vec2 point) const { return (area_.nearest_to(point) - area_.top_left()) / units_a_tile_; }
  Vec2 point_of(Vec2 place) const { return area_.top_left() + place * units_a_tile_; }

 private:
  void draw_blip(gfx::Canvas& canvas, const Thing& thing) const;

  const Sim& sim_;
  const Land& land_;
  const Camera& camera_;
  const Selection& selection_;
  const Notices& notices_;
  Rect area_;
  double units_a_tile_ = 1;
};

}  // namespace quarters::outpost
