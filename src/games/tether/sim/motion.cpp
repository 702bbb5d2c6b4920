#include "core/trig.hpp"
#include "games/tether/sim/shape.hpp"

namespace quarters::tether {
namespace {

double cycles(double ticks, double seconds, double phase) {
  const double count = ticks / (seconds * ticks_per_second) + phase;
  return count - std::floor(count);
}

// Goes from 0 to 1 and back in a cycle, slowing at both ends.
double swing(double cycle) { return (1 - direction(360 * cycle).x) / 2; }

// Calls `leg(from, to)` along the path until it returns true.
template <class Leg>
void along_path(const Slide& slide, Leg leg) {
  Vec2 from;
  for (const Vec2 to : slide.path) {
    if (leg(from, to)) return;
    from = to;
  }
  if (slide.loop) leg(from, Vec2{});
}

double path_length(const Slide& slide) {
  double total = 0;
  along_path(slide, [&](Vec2 from, Vec2 to) { return total += distance(from, to), false; });
  return total;
}

Vec2 slide_offset(const Slide& slide, double ticks) {
  const double cycle = cycles(ticks, slide.seconds, slide.phase);
  double left = path_length(slide) * (slide.loop ? cycle : swing(cycle));
  Vec2 offset;
  along_path(slide, [&](Vec2 from, Vec2 to) {
    const double leg = distance(from, to);
    offset = left < leg ? mix(from, to, left / leg) : to;
    left -= leg;
    return left < 0;
  });
  return offset;
}

}  // namespace

Pose rest_pose(const Shape& shape) { return {shape.centre, direction(shape.angle)}; }

Pose pose_at(const Shape& shape, double ticks) {
  Pose pose{shape.centre, direction(shape.angle + shape.spin * ticks / ticks_per_second)};
  if (shape.slide) pose.origin += slide_offset(*shape.slide, ticks);
  if (shape.pulse)
    pose.scale = mix(1, shape.pulse->scale, swing(cycles(ticks, shape.pulse->seconds, shape.pulse->phase)));
  return pose;
}

Contour track_of(const Shape& shape) {
  Contour track{shape.centre};
  for (const Vec2 offset : shape.slide->path) track.push_back(shape.centre + offset);
  return track;
}

double top_speed(const Shape& shape) {
  const double radius = outer_radius(own_bounds(shape));
  double speed =
      std::abs(shape.spin) * pi / 180 * radius * (shape.pulse ? std::max(shape.pulse->scale, 1.0) : 1);
  if (shape.slide) speed += path_length(*shape.slide) / shape.slide->seconds * (shape.slide->loop ? 1 : pi);
  if (shape.pulse) speed += radius * std::abs(shape.pulse->scale - 1) / shape.pulse->seconds * pi;
  return speed / ticks_per_second;
}

}  // namespace quarters::tether
