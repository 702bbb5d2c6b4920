// Smooth shapes. Each edge is a strip that fades out, so no platform needs multisampling.

#include "core/trig.hpp"
#include "gfx/canvas.hpp"

namespace quarters::gfx {
namespace {

// The offset that moves both edges at a corner out by one, held short at sharp corners.
Vec2 mitre(Vec2 before, Vec2 corner, Vec2 after) {
  const Vec2 in = perpendicular(normalized(corner - before));
  const Vec2 out = perpendicular(normalized(after - corner));
  if (in == Vec2{} || out == Vec2{}) return in + out;
  const Vec2 mean = (in + out) / 2;
  return mean / std::max(length_squared(mean), 0.25);
}

Picture bake_glow() {
  constexpr int size = 128;
  Picture picture{Image(size, size, white)};
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const double rest = saturate(1 - distance(centre_of({x, y}), {size / 2.0, size / 2.0}) / (size / 2.0));
      picture.image.at(x, y).a = Color::channel(255 * rest * rest * (2 - rest));
    }
  }
  return picture;
}

}  // namespace

void Canvas::polygon(std::span<const Vec2> points, Paint paint, double blur) {
  if (points.size() < 3) return;
  const std::size_t count = points.size();
  Rect bounds{points[0].x, points[0].y, 0, 0};
  Vec2 mean;
  double area = 0;
  for (std::size_t i = 0; i < count; ++i) {
    bounds = bounds.including(points[i]);
    mean += points[i] / static_cast<double>(count);
    area += cross(points[i], points[(i + 1) % count]);
  }
  const auto color_at = [&](Vec2 point) {
    return paint.top == paint.bottom
               ? paint.top
               : mix(paint.top, paint.bottom, (point.y - bounds.y) / (bounds.height + 1e-9));
  };

  const double inward = (area > 0 ? 0.5 : -0.5) * std::max(blur, 1 / pixels_per_unit());
  use_plain();
  const std::uint32_t hub = add_vertex(to_pixels(mean), color_at(mean));
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 inset = mitre(points[(i + count - 1) % count], points[i], points[(i + 1) % count]) * inward;
    const std::uint32_t inner = add_vertex(to_pixels(points[i] + inset), color_at(points[i]));
    add_vertex(to_pixels(points[i] - inset), color_at(points[i]).faded(0));
    const std::uint32_t next = i + 1 < count ? inner + 2 : hub + 1;
    add_triangle(hub, inner, next);
    add_quad(inner, inner + 1, next + 1, next);
  }
}

void Canvas::stroke(std::span<const Vec2> points, Pen pen, bool closed) {
  if (points.size() < 2) return;
  const std::size_t count = points.size();
  const double fade = std::max(pen.blur, 1 / pixels_per_unit());
  const double core = std::max(pen.width - fade, 0.0) / 2;
  // A line thinner than its fade grows faint instead.
  const Color color = pen.color.faded(std::min(1.0, pen.width / fade));

  use_plain();
  const auto first = static_cast<std::uint32_t>(list_.vertices.size());
  for (std::size_t i = 0; i < count; ++i) {
    const bool is_last = i + 1 == count;
    const Vec2 before = i > 0 ? points[i - 1] : closed ? points.back() : points[i];
    const Vec2 after = !is_last ? points[i + 1] : closed ? points.front() : points[i];
    const Vec2 side = mitre(before, points[i], after);
    const std::uint32_t here = add_vertex(to_pixels(points[i] - side * (core + fade)), color.faded(0));
    add_vertex(to_pixels(points[i] - side * core), color);
    add_vertex(to_pixels(points[i] + side * core), color);
    add_vertex(to_pixels(points[i] + side * (core + fade)), color.faded(0));
    if (is_last && !closed) break;
    const std::uint32_t next = is_last ? first : here + 4;
    for (std::uint32_t lane = 0; lane < 3; ++lane)
      add_quad(here + lane, here + lane + 1, next + lane + 1, next + lane);
  }
}

void Canvas::add_arc(Contour& points, Vec2 centre, Vec2 radii, double from, double to) const {
  // Chords stay within a tenth of a pixel of the curve.
  const double pixels = std::max(radii.x, radii.y) * pixels_per_unit();
  const int steps =
      std::clamp(ceil_to_int(std::abs(to - from) / 50 * std::sqrt(std::max(pixels, 1.0))), 1, 256);
  const Vec2 step = direction((to - from) / steps);
  Vec2 turn = direction(from);
  for (int i = 0; i <= steps; ++i, turn = rotated(turn, step)) {
    const Vec2 point = centre + Vec2{turn.x * radii.x, turn.y * radii.y};
    if (points.empty() || length_squared(point - points.back()) > 1e-12) points.push_back(point);
  }
}

Contour Canvas::round_contour(const Rect& area, double radius) const {
  radius = std::min({radius, area.width / 2, area.height / 2});
  const Rect centres = area.grown(-radius);
  Contour points;
  add_arc(points, centres.bottom_right(), {radius, radius}, 0, 90);
  add_arc(points, {centres.x, centres.bottom()}, {radius, radius}, 90, 180);
  add_arc(points, centres.top_left(), {radius, radius}, 180, 270);
  add_arc(points, {centres.right(), centres.y}, {radius, radius}, 270, 360);
  if (length_squared(points.front() - points.back()) < 1e-12) points.pop_back();
  return points;
}

Contour Canvas::oval_contour(const Rect& area) const {
  Contour points;
  add_arc(points, area.centre(), area.size() / 2, 0, 360);
  points.pop_back();
  return points;
}

void Canvas::round_rect(const Rect& area, double radius, Paint paint, double blur) {
  if (!area.empty()) polygon(round_contour(area, std::max(radius, blur / 2)), paint, blur);
}

void Canvas::oval(const Rect& area, Paint paint, double blur) {
  if (!area.empty()) polygon(oval_contour(area), paint, blur);
}

void Canvas::round_frame(const Rect& area, double radius, Pen pen) {
  if (!area.empty()) loop(round_contour(area, radius), pen);
}

void Canvas::ring(const Rect& oval_area, Pen pen) {
  if (!oval_area.empty()) loop(oval_contour(oval_area), pen);
}

void Canvas::arc(Vec2 centre, double radius, double from, double to, Pen pen) {
  Contour points;
  add_arc(points, centre, {radius, radius}, from, to);
  polyline(points, pen);
}

void Canvas::line(Vec2 from, Vec2 to, Pen pen) {
  const double width = std::max(pen.width, 1 / pixels_per_unit());
  const Scope along_the_line(*this);
  translate(from);
  if (from != to) state_.axis = rotated(normalized(to - from), state_.axis);
  round_rect(Rect{0, 0, distance(from, to), 0}.grown(width / 2), width, pen.color.faded(pen.width / width),
             pen.blur);
}

void Canvas::glow(Vec2 centre, double radius, Color color) {
  sprite(atlas_.get(sprite_key("glow"), bake_glow), Rect::around(centre, {2 * radius, 2 * radius}), color);
}

}  // namespace quarters::gfx
