#pragma once

#include <span>

#include "games/tether/sim/mask.hpp"
#include "games/tether/sim/setup.hpp"

namespace quarters::tether {

// What a tick may spend on moving the string, and again on moving the bodies, in points pulled or tried. It
// is most of a second's work, so only a file that is made to hold up the program comes near it.
inline constexpr std::int64_t most_work_in_a_tick = 100'000'000;

// A shape that moves or opens, with a mask in its own frame.
struct Body {
  Shape shape;
  Mask mask;
  double speed = 0;

  bool is_open(int keys_held) const { return has_key(keys_held, shape.door); }
};

// The bodies that are there at one moment, and where.
struct Moment {
  struct Placed {
    const Body* body;
    Pose pose;
    // Nothing outside this rectangle touches the body.
    Rect reach;
  };
  std::vector<Placed> bodies;
  // How many points have been tried against them.
  mutable std::int64_t tries = 0;
};

struct Touch {
  // Which point of the string: 0 is the head.
  std::size_t index = 0;
  // Where on the wall.
  Vec2 at;
};

// Everything in a level that the string can touch.
class Course {
 public:
  explicit Course(const Setup& level);

  // Follows an edit, drawing again only what it changed. Earlier moments are no longer valid. Both
  // throw an InputError if the level is too intricate.
  void update(const Setup& level);

  const Rect& field() const { return field_; }
  const Mask& fixed() const { return fixed_; }
  const std::vector<Body>& bodies() const { return bodies_; }

  // Without a time, bodies are where the file puts them.
  Moment moment(std::optional<double> ticks, int keys_held) const;
  // The first of the points that touches a shape or the field's edge.
  std::optional<Touch> touch(std::span<const Vec2> points, const Moment& moment) const;
  // The first touch by a body as it moves during the tick that ends at `tick`.
  std::optional<Touch> touch_during(std::span<const Vec2> points, int tick, int keys_held) const;
  // The nearest point of any wall within the radius.
  std::optional<Vec2> nearest_wall(Vec2 point, double radius, const Moment& moment) const;

 private:
  void redraw(const PixelBox& area);

  Rect field_;
  std::vector<Shape> fixed_shapes_;
  Mask fixed_;
  std::vector<Body> bodies_;
};

// Paints and carves those of the shapes that are fixed, at `scale` pixels to a pixel of the field.
void paint_fixed(Coverage& cover, std::span<const Shape> shapes, double scale);

// Where the fixed shapes of two lists differ, if anywhere.
std::optional<Rect> changed_area(std::span<const Shape> before, std::span<const Shape> after);

// Throws an InputError if the level cannot be begun or its goal is out of the field.
void check_playable(const Setup& level, const Course& course);

}  // namespace quarters::tether
