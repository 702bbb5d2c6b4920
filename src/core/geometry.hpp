#pragma once

#include <algorithm>
#include <cmath>

// Plane geometry with x right and y down. It uses only + - * / and sqrt, so sims may use all of it.
namespace quarters {

struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
  friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr double length_squared(Vec2 v) { return dot(v, v); }
inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec2 a, Vec2 b) { return length(b - a); }

// A quarter turn clockwise on screen.
constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }

// Length 1, or zero for zero.
inline Vec2 normalized(Vec2 v) {
  const double size = length(v);
  return size > 0 ? v / size : Vec2{};
}

// Turns `v` by the angle that takes (1, 0) to the unit vector `turn`.
constexpr Vec2 rotated(Vec2 v, Vec2 turn) { return turn * v.x + perpendicular(turn) * v.y; }

constexpr double mix(double a, double b, double t) { return a + (b - a) * t; }
constexpr Vec2 mix(Vec2 a, Vec2 b, double t) { return a + (b - a) * t; }
constexpr double saturate(double value) { return std::clamp(value, 0.0, 1.0); }

// 0 at `from`, 1 at `to`, level at both.
constexpr double smoothstep(double from, double to, double value) {
  const double t = saturate((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

// On plain x86-64, `std::floor` and `std::ceil` take a dozen instructions.
inline int floor_to_int(double value) {
  const int whole = static_cast<int>(value);
  return whole - (value < whole ? 1 : 0);
}
inline int ceil_to_int(double value) {
  const int whole = static_cast<int>(value);
  return whole + (value > whole ? 1 : 0);
}
inline int round_to_int(double value) { return floor_to_int(value + 0.5); }

inline Vec2 nearest_on_segment(Vec2 from, Vec2 to, Vec2 point) {
  const double span = length_squared(to - from);
  return span > 0 ? mix(from, to, saturate(dot(point - from, to - from) / span)) : from;
}

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static constexpr Rect around(Vec2 centre, Vec2 size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
  }
  static constexpr Rect between(Vec2 a, Vec2 b) {
    const Vec2 low{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {low.x, low.y, std::max(a.x, b.x) - low.x, std::max(a.y, b.y) - low.y};
  }

  friend constexpr bool operator==(const Rect&, const Rect&) = default;

  constexpr double right() const { return x + width; }
  constexpr double bottom() const { return y + height; }
  constexpr Vec2 top_left() const { return {x, y}; }
  constexpr Vec2 bottom_right() const { return {right(), bottom()}; }
  constexpr Vec2 size() const { return {width, height}; }
  constexpr Vec2 centre() const { return {x + width / 2, y + height / 2}; }
  constexpr bool empty() const { return width <= 0 || height <= 0; }

  constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }
  constexpr Rect grown(double by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

  constexpr bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  // Rectangles that only share an edge do not overlap.
  constexpr bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  constexpr Vec2 nearest_to(Vec2 p) const {
    return {std::clamp(p.x, x, right()), std::clamp(p.y, y, bottom())};
  }

  constexpr Rect intersection(const Rect& other) const {
    const Vec2 low{std::max(x, other.x), std::max(y, other.y)};
    return {low.x, low.y, std::max(0.0, std::min(right(), other.right()) - low.x),
            std::max(0.0, std::min(bottom(), other.bottom()) - low.y)};
  }
  constexpr Rect including(Vec2 p) const {
    return between({std::min(x, p.x), std::min(y, p.y)}, {std::max(right(), p.x), std::max(bottom(), p.y)});
  }
  constexpr Rect united(const Rect& other) const {
    return including(other.top_left()).including(other.bottom_right());
  }
  constexpr Rect scaled(double by) const { return {x * by, y * by, width * by, height * by}; }
};

// A cell of a grid: a tile, a pixel, a square of the well.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

inline Cell cell_at(Vec2 point) { return {floor_to_int(point.x), floor_to_int(point.y)}; }
constexpr Vec2 corner_of(Cell cell) { return {static_cast<double>(cell.x), static_cast<double>(cell.y)}; }
constexpr Vec2 centre_of(Cell cell) { return {cell.x + 0.5, cell.y + 0.5}; }
constexpr Rect square_of(Cell cell) { return Rect::around(centre_of(cell), {1, 1}); }

// The area lies on whole tiles.
template <class Visit>
void each_tile_in(const Rect& area, Visit visit) {
  const Cell first = cell_at(area.top_left());
  const Cell end = cell_at(area.bottom_right());
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) visit(Cell{x, y});
  }
}

}  // namespace quarters
