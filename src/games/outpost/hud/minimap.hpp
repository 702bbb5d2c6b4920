#pragma once

#include "games/outpost/hud/controls.hpp"
#include "games/outpost/stage/land.hpp"

namespace quarters::outpost {

// The whole map in little, as far as it is known. Friends are squares on it, and enemies diamonds.
class Minimap {
 public:
  Minimap(const Controls& controls, const Land& land) : controls_(controls), land_(land) {}

  void draw(gfx::Canvas& canvas, const Rect& room);

  // Where it was last drawn.
  const Rect& area() const { return area_; }
  Vec2 place_at(Vec2 point) const { return (area_.nearest_to(point) - area_.top_left()) / units_a_tile_; }
  Vec2 point_of(Vec2 place) const { return area_.top_left() + place * units_a_tile_; }

 private:
  struct Shade {
    Rect tiles;
    bool is_explored = false;
  };

  void draw_fog(gfx::Canvas& canvas);
  void draw_blips(gfx::Canvas& canvas, bool has_units) const;
  void draw_crowd(gfx::Canvas& canvas);
  void draw_calls(gfx::Canvas& canvas) const;

  const Controls& controls_;
  const Land& land_;
  Rect area_;
  double units_a_tile_ = 1;
  // The fog in runs along rows, and the eyes and the tick that it was found for.
  std::vector<Shade> shades_;
  std::tuple<int, int, int> shades_for_{nobody, -1, -1};
  // What the picture of a crowd was painted for: the tick, the eyes, the selection and its size.
  std::tuple<int, int, int, int> crowd_for_{-1, 0, 0, 0};
};

}  // namespace quarters::outpost
