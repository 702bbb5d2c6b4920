#pragma once

#include "games/outpost/art/projection.hpp"
#include "gfx/canvas.hpp"

// A `place` is in tiles, as in the sim. A `point` is on the screen, in units.
namespace quarters::outpost {

class Camera {
 public:
  explicit Camera(Vec2 map_size) : map_size_(map_size) {}

  // `clear` is the part of the area that no panel covers. Every corner of the map can be brought into it.
  void resize(const Rect& area, const Rect& clear);
  // Chooses the zoom at which the area is about this many tiles wide.
  void fit(double tiles);
  void look_at(Vec2 place);
  // On a small screen, this puts it in the middle of what is clear.
  void show(Vec2 place);
  void scroll(Vec2 units) { look_at(place_at(area_.centre() + units)); }
  // Keeps what is under the point where it is.
  void zoom(int steps, Vec2 point);
  // To the first step of the zoom at which a tile has at least so many units.
  void set_zoom(double units);
  // As far out as it goes, which shows the whole of any but the largest maps.
  void show_all() { set_zoom(0); }

  const Rect& area() const { return area_; }
  Vec2 centre() const { return centre_; }
  double units_a_tile() const { return units_a_tile_; }
  // See `Stage::Frame::distance`.
  double distance() const;
  Rect sight() const { return Rect::between(place_at(area_.top_left()), place_at(area_.bottom_right())); }
  Vec2 place_at(Vec2 point) const;
  Vec2 point_of(Vec2 place) const { return area_.centre() + on_stage(place - centre_) * units_a_tile_; }
  // Makes the canvas draw on the stage.
  void apply(gfx::Canvas& canvas) const;

 private:
  double furthest_zoom() const;

  Vec2 map_size_;
  Rect area_;
  Rect clear_;
  Vec2 centre_;
  double units_a_tile_ = 48;
};

}  // namespace quarters::outpost
