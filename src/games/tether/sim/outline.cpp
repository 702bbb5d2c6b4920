#include "core/trig.hpp"
#include "games/tether/sim/shape.hpp"

namespace quarters::tether {
namespace {

constexpr double star_waist = 0.4;

Vec2 stretched(Vec2 point, Vec2 by) { return {point.x * by.x, point.y * by.y}; }

Contour ellipse(Vec2 radii, double detail) {
  const int sides = sides_of_circle(std::max(radii.x, radii.y), detail);
  Contour points;
  for (int i = 0; i < sides; ++i) points.push_back(stretched(direction(360.0 * i / sides), radii));
  return points;
}

Contour star(Vec2 radii) {
  Contour points;
  for (int i = 0; i < 10; ++i)
    points.push_back(stretched(direction(36.0 * i - 90), radii) * (i % 2 == 0 ? 1 : star_waist));
  return points;
}

// A capsule for each leg. All wind the same way, so the non-zero rule joins them.
Outline thick_line(const std::vector<Vec2>& points, double radius, double detail) {
  const Contour circle = ellipse({radius, radius}, detail);
  const std::size_t half = circle.size() / 2;
  Outline outline;
  for (std::size_t leg = 0; leg == 0 || leg + 1 < points.size(); ++leg) {
    const Vec2 from = points[leg];
    const Vec2 to = points[std::min(leg + 1, points.size() - 1)];
    const Vec2 side = from == to ? Vec2{1, 0} : perpendicular(normalized(to - from));
    Contour& capsule = outline.emplace_back();
    for (std::size_t i = 0; i <= half; ++i) capsule.push_back(from + rotated(circle[i], side));
    for (std::size_t i = 0; i <= half; ++i) capsule.push_back(to - rotated(circle[i], side));
  }
  return outline;
}

}  // namespace

// Chords stay within a thirtieth of a pixel of the curve.
int sides_of_circle(double radius, double detail) {
  return 4 * std::clamp(ceil_to_int(3 * std::sqrt(radius * detail)), 2, 128);
}

Outline outline_of(const Shape& shape, double detail) {
  const Vec2 half = shape.size / 2;
  switch (shape.kind) {
    case ShapeKind::rect: return {{-half, {half.x, -half.y}, half, {-half.x, half.y}}};
    case ShapeKind::oval: return {ellipse(half, detail)};
    case ShapeKind::star: return {star(half)};
    case ShapeKind::polygon: return {shape.points};
    case ShapeKind::stroke: return thick_line(shape.points, shape.thickness / 2, detail);
    case ShapeKind::image: break;
  }
  Outline outline = shape.stencil->outline;
  for (Contour& contour : outline) {
    for (Vec2& point : contour) point = stretched(point, shape.size);
  }
  return outline;
}

Outline placed(Outline outline, const Pose& pose) {
  for (Contour& contour : outline) {
    for (Vec2& point : contour) point = pose.to_field(point);
  }
  return outline;
}

Rect own_bounds(const Shape& shape) {
  if (!shape.has_points()) return Rect::around({}, shape.size);
  Rect bounds = Rect::around(shape.points.front(), {});
  for (const Vec2 point : shape.points) bounds = bounds.including(point);
  return bounds.grown(shape.kind == ShapeKind::stroke ? shape.thickness / 2 : 0);
}

Rect field_bounds(const Rect& own, const Pose& pose) {
  const Vec2 turn{std::abs(pose.turn.x), std::abs(pose.turn.y)};
  const Vec2 size{turn.x * own.width + turn.y * own.height, turn.y * own.width + turn.x * own.height};
  return Rect::around(pose.to_field(own.centre()), size * pose.scale);
}

}  // namespace quarters::tether
