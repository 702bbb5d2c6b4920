#pragma once

#include "games/tether/editor/draft.hpp"

namespace quarters::tether {

// Where a dragged place ends up.
struct Snap {
  bool to_grid = true;

  Vec2 place(Vec2 point) const;
  double angle(double degrees) const { return to_grid ? 15 * std::round(degrees / 15) : std::round(degrees); }
};

// The box round the selection: a lone shape's own, turned with it, or else an upright one.
struct Frame {
  Pose pose;
  Rect box;
};

struct Handle {
  enum class Use { resize, turn, radius, point, new_point, waypoint, new_waypoint };

  Use use = Use::resize;
  // Where it is drawn, and the place that it moves.
  Vec2 at;
  Vec2 grip;
  // The sides that `resize` moves. Each coordinate is -1, 0 or 1.
  Cell side;
  std::size_t index = 0;

  bool is_on_track() const { return use == Use::waypoint || use == Use::new_waypoint; }
  bool adds_point() const { return use == Use::new_point || use == Use::new_waypoint; }
};

std::optional<Frame> frame_of(const Setup& level, const Selection& selection);

// `unit` is a unit of the screen in pixels of the field. Later handles lie on top.
std::vector<Handle> handles_of(const Setup& level, const Selection& selection, double unit);

// With `in_proportion`, a resize keeps the shape's proportions.
Draft::Edit drag_handle(const Handle& handle, Vec2 to, Snap snap, bool in_proportion);
// Takes a point or waypoint away, unless it is one of the last few.
Draft::Edit remove_point(const Handle& handle);

}  // namespace quarters::tether
