#include "nav/taut.hpp"

#include <limits>

namespace quarters::nav {
namespace {

// Two legs of a path. No obstacle crosses them, so any in their triangle reaches in over its third side.
struct Bend {
  Vec2 from;
  Vec2 at;
  Vec2 to;

  double turn() const { return cross(at - from, to - at); }

  // The tiles [first, second) of a row that overlap the triangle.
  std::pair<int, int> tiles_in_row(double top) const {
    double left = std::numeric_limits<double>::infinity();
    double right = -left;
    const auto include = [&](Vec2 a, Vec2 b) {
      if (std::max(a.y, b.y) <= top || std::min(a.y, b.y) >= top + 1) return;
      for (const Vec2 end : {a, b}) {
        const double y = std::clamp(end.y, top, top + 1);
        const double x = y == end.y ? end.x : a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
        left = std::min(left, x);
        right = std::max(right, x);
      }
    };
    include(from, at);
    include(at, to);
    include(to, from);
    return {floor_to_int(left), ceil_to_int(right)};
  }
};

void find_corners_inside(const Grid& grid, const Bend& bend, std::vector<Vec2>& corners) {
  const double turn = bend.turn();
  const Rect box = Rect::between(bend.from, bend.to).including(bend.at);
  for (int y = floor_to_int(box.y); y < box.bottom(); ++y) {
    const auto [first, end] = bend.tiles_in_row(y);
    for (int x = grid.rows().next_blocked(y, first, end); x < end;) {
      const int after = grid.rows().next_open(y, x, end);
      for (const Cell corner : {Cell{x, y}, {after, y}, {x, y + 1}, {after, y + 1}}) {
        const Vec2 point = corner_of(corner);
        if (cross(point - bend.from, bend.to - point) * turn > 0) corners.push_back(point);
      }
      x = grid.rows().next_blocked(y, after, end);
    }
  }
}

// Where a string would rest if the bend were let go: the convex hull of the corners, from `to` backwards.
void wrap(const Bend& bend, const std::vector<Vec2>& corners, std::vector<Vec2>& rests) {
  const double turn = bend.turn();
  for (Vec2 last = bend.to;;) {
    Vec2 next = bend.from;
    for (const Vec2 corner : corners) {
      const double outside = cross(next - last, corner - last) * turn;
      const bool is_further_along = outside == 0 && dot(corner - next, next - last) > 0;
      if (outside > 0 || is_further_along) next = corner;
    }
    if (next == bend.from) return;
    rests.push_back(next);
    last = next;
  }
}

}  // namespace

std::vector<Vec2> pulled_taut(const Grid& grid, const std::vector<Vec2>& path) {
  std::vector<Vec2> taut;
  std::vector<Vec2> ahead(path.rbegin(), path.rend());
  std::vector<Vec2> corners;
  std::vector<Vec2> rests;
  while (!ahead.empty()) {
    if (taut.size() >= 2) {
      const Bend bend{taut[taut.size() - 2], taut.back(), ahead.back()};
      corners.clear();
      rests.clear();
      if (bend.turn() != 0) find_corners_inside(grid, bend, corners);
      wrap(bend, corners, rests);
      if (rests.size() != 1 || rests[0] != bend.at) {
        // The bend before this one now has a new leg, and is looked at again.
        taut.pop_back();
        ahead.insert(ahead.end(), rests.begin(), rests.end());
        continue;
      }
    }
    taut.push_back(ahead.back());
    ahead.pop_back();
  }
  return taut;
}

}  // namespace quarters::nav
