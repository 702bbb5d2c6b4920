#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/coverage.hpp"
#include "core/fields.hpp"

namespace quarters::tether {

inline constexpr int ticks_per_second = 100;
// No place or size is further than this from zero.
inline constexpr double reach_limit = 20'000;
inline constexpr int door_count = 4;
inline constexpr std::size_t most_waypoints = 100;

// A set of keys has bit n set for the key of door n. Nothing opens door 0.
constexpr bool has_key(int keys_held, int door) { return (keys_held >> door & 1) != 0; }
inline constexpr Limits place_limits = between(-reach_limit, reach_limit);
inline constexpr Limits size_limits = between(0.1, reach_limit);
inline constexpr Limits spin_limits = between(-1440, 1440);
inline constexpr Limits pulse_limits = between(0.25, 4);
inline constexpr Limits period_limits = between(0.2, 600);

enum class ShapeKind { rect, oval, star, polygon, stroke, image };
Names names_of(ShapeKind tag);

// Travel along a path, and back the same way unless it is a loop.
struct Slide {
  // Offsets from the shape's own place, which is where the path starts.
  std::vector<Vec2> path{{100, 0}};
  // The time of the whole round trip.
  double seconds = 4;
  bool loop = false;
  // The part of a round trip that is already done when the run begins.
  double phase = 0;

  void describe(Fields& fields);
  friend bool operator==(const Slide&, const Slide&) = default;
};

// Swelling to `scale` times the size, and back.
struct Pulse {
  double scale = 1.5;
  double seconds = 2;
  double phase = 0;

  void describe(Fields& fields);
  friend bool operator==(const Pulse&, const Pulse&) = default;
};

// A PNG and its opaque part.
struct Stencil {
  std::string base64;
  Cell pixels;
  // The outline fits a square of side 1 round the origin.
  Outline outline;

  // Throws an InputError if the PNG is broken, too large or has nothing opaque.
  static std::shared_ptr<const Stencil> from_png(std::string_view png);
};

class Stencils;

struct Shape {
  ShapeKind kind = ShapeKind::rect;
  Vec2 centre;
  // Clockwise, in degrees.
  double angle = 0;
  bool hole = false;

  // Which of these count depends on the kind.
  Vec2 size{40, 40};
  std::vector<Vec2> points;
  double thickness = 10;
  std::shared_ptr<const Stencil> stencil;

  // Degrees a second.
  double spin = 0;
  std::optional<Slide> slide;
  std::optional<Pulse> pulse;
  // The number of the key that takes it away, or 0.
  int door = 0;

  bool has_points() const { return kind == ShapeKind::polygon || kind == ShapeKind::stroke; }
  bool moves() const { return spin != 0 || slide || pulse; }
  // Fixed shapes share one mask, which holes cut. Each of the others has its own.
  bool is_fixed() const { return !moves() && door == 0; }

  void describe(Fields& fields);
  // This form shares the images of the level that the shape is read into.
  void describe(Fields& fields, Stencils& stencils);
  friend bool operator==(const Shape&, const Shape&) = default;
};

// Takes a shape's own coordinates to the field's.
struct Pose {
  Vec2 origin;
  // A unit vector: where the x axis points.
  Vec2 turn{1, 0};
  double scale = 1;

  Vec2 to_field(Vec2 point) const { return origin + rotated(point, turn) * scale; }
  Vec2 to_shape(Vec2 point) const { return rotated(point - origin, {turn.x, -turn.y}) / scale; }
};

// Where the file puts it, with no motion.
Pose rest_pose(const Shape& shape);
// Where it is that many ticks after the run began.
Pose pose_at(const Shape& shape, double ticks);
// The places in the field that a sliding shape's centre goes through, from its own on.
Contour track_of(const Shape& shape);
// No point of it moves further than this in a tick.
double top_speed(const Shape& shape);

// Round the origin, not turned. `detail` is how many times the field's size it will be drawn at.
Outline outline_of(const Shape& shape, double detail = 1);
int sides_of_circle(double radius, double detail);
Outline placed(Outline outline, const Pose& pose);
// The box round its outline, without making that.
Rect own_bounds(const Shape& shape);
Rect field_bounds(const Rect& own, const Pose& pose);
// How far from the origin the box reaches, and so the circle that it sweeps when it spins.
inline double outer_radius(const Rect& own) {
  return length({std::max(-own.x, own.right()), std::max(-own.y, own.bottom())});
}
inline Rect rest_bounds(const Shape& shape) { return field_bounds(own_bounds(shape), rest_pose(shape)); }

}  // namespace quarters::tether
