#pragma once

#include <rapidcheck.h>

#include <limits>
#include <queue>

#include "core/random.hpp"
#include "nav/navigator.hpp"

// Made-up maps, and slow but plainly right answers to check against.
namespace quarters::nav::reference {

inline constexpr double no_way = std::numeric_limits<double>::infinity();

inline Random any_random() {
  return Random(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 1 << 30)));
}

inline Cell any_tile(const Grid& grid, Random& random) {
  return {random.below(grid.width()), random.below(grid.height())};
}

inline Rect any_block(const Grid& grid, Random& random) {
  const Vec2 corner = corner_of(any_tile(grid, random));
  return Rect{corner.x, corner.y, 1.0 + random.below(4), 1.0 + random.below(4)}.intersection(grid.bounds());
}

// Some are longer than a word of bits, across or down.
inline Grid any_grid(Random& random) {
  const int length = random.between(1, random.below(3) == 0 ? 150 : 30);
  const int breadth = random.between(1, length > 30 ? 6 : 24);
  Grid grid = random.below(2) == 0 ? Grid(length, breadth) : Grid(breadth, length);
  const int tiles = length * breadth;
  for (int left = random.below(1 + tiles / (length > 30 ? 40 : 4)); left > 0; --left)
    grid.set_open(any_tile(grid, random), false);
  for (int left = random.below(1 + tiles / 60); left > 0; --left)
    grid.set_all_open(any_block(grid, random), false);
  return grid;
}

// Dijkstra's lengths from the start, row by row.
inline std::vector<double> lengths_from(const Grid& grid, Cell start) {
  std::vector<double> lengths(static_cast<std::size_t>(grid.width()) * grid.height(), no_way);
  std::priority_queue<std::pair<double, int>> frontier;
  if (grid.open(start)) frontier.emplace(0, start.y * grid.width() + start.x);
  while (!frontier.empty()) {
    const auto [less, index] = frontier.top();
    frontier.pop();
    if (lengths[index] != no_way) continue;
    lengths[index] = -less;
    const Cell from{index % grid.width(), index / grid.width()};
    for (const Cell step : {Cell{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
      const Cell to = from + step;
      const int next = to.y * grid.width() + to.x;
      if (grid.open(to) && lengths[next] == no_way && grid.open({from.x, to.y}) &&
          grid.open({to.x, from.y})) {
        frontier.emplace(less - length(corner_of(step)), next);
      }
    }
  }
  return lengths;
}

inline bool is_pinched(const Grid& grid, Cell corner) {
  const auto blocked = [&](int x, int y) { return !grid.open(corner + Cell{x, y}); };
  return (blocked(-1, -1) && blocked(0, 0)) || (blocked(0, -1) && blocked(-1, 0));
}

// It may touch a blocked tile, but not enter one or slip between two.
inline bool is_legal_leg(const Grid& grid, Vec2 from, Vec2 to) {
  const Rect box = Rect::between(from, to);
  for (int y = floor_to_int(box.y); y <= box.bottom(); ++y) {
    for (int x = floor_to_int(box.x); x <= box.right(); ++x) {
      const Vec2 corner = corner_of({x, y});
      if (distance(nearest_on_segment(from, to, corner), corner) < 1e-9 && is_pinched(grid, {x, y}))
        return false;
      if (grid.open({x, y})) continue;
      double left = 0;
      double right = 0;
      for (const Vec2 offset : {Vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        left = std::min(left, cross(to - from, corner + offset - from));
        right = std::max(right, cross(to - from, corner + offset - from));
      }
      if (left < 0 && right > 0 && box.overlaps({corner.x, corner.y, 1, 1})) return false;
    }
  }
  return true;
}

inline bool is_legal(const Grid& grid, const Path& path, Cell start, Cell goal) {
  if (path.empty() || path.front() != centre_of(start) || path.back() != centre_of(goal)) return false;
  for (std::size_t index = 1; index < path.size(); ++index) {
    if (!is_legal_leg(grid, path[index - 1], path[index])) return false;
  }
  return true;
}

// From a point to the nearest blocked tile round it.
inline double clearance_at(const Grid& grid, Vec2 point) {
  double least = 1;
  for (int near = 0; near < 9; ++near) {
    const Cell tile = cell_at(point) + Cell{near % 3 - 1, near / 3 - 1};
    if (!grid.open(tile))
      least = std::min(least, distance(point, Rect::around(centre_of(tile), {1, 1}).nearest_to(point)));
  }
  return least;
}

}  // namespace quarters::nav::reference
