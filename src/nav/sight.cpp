#include "nav/sight.hpp"

#include <array>
#include <optional>

namespace quarters::nav {
namespace {

// Both ends and the answer are (place along a line, line). It takes a step for each line that it crosses.
std::optional<Cell> first_blocked_along(const BitLines& lines, Cell from, Cell to) {
  constexpr std::int64_t one = std::int64_t{1} << 32;
  // More than all the rounding, and less than the nearest that a line can come to a corner without touching.
  constexpr std::int64_t slack = one >> 16;
  const int way = to.x >= from.x ? 1 : -1;
  const int next_line = to.y >= from.y ? 1 : -1;
  const std::int64_t slope = (to.x - from.x) * one / std::max(1, std::abs(to.y - from.y));
  std::int64_t leaves = from.x * one + one / 2 + slope / 2;
  for (Cell at = from;; at.y += next_line, leaves += slope) {
    const int last = at.y == to.y ? to.x : static_cast<int>((leaves + way * slack) >> 32);
    const int open = lines.open_beyond(at.y, at.x - way, way);
    if (open <= (last - at.x) * way) return Cell{at.x + way * open, at.y};
    if (at.y == to.y) return std::nullopt;
    at.x = static_cast<int>((leaves - way * slack) >> 32);
  }
}

std::optional<Cell> first_blocked(const Grid& grid, Cell from, Cell to) {
  if (std::abs(to.x - from.x) >= std::abs(to.y - from.y)) return first_blocked_along(grid.rows(), from, to);
  const auto found = first_blocked_along(grid.columns(), {from.y, from.x}, {to.y, to.x});
  return found ? std::optional(Cell{found->y, found->x}) : std::nullopt;
}

// What an obstacle is known to hide from an eye. Waypoints come in clusters, so one look rules out many.
class Shadow {
 public:
  Shadow() = default;

  // Of the blocked tiles in the row and the column of this one. They are joined, so they hide all that lies
  // beyond them between the outermost two.
  Shadow(const Grid& grid, Cell eye, Cell blocked) : eye_(eye) {
    const Cell towards = blocked - eye;
    const auto after = [](const BitLines& lines, int line, int at) {
      return std::countr_one(lines.window(line, at + 1));
    };
    const auto before = [](const BitLines& lines, int line, int at) {
      return std::countl_one(lines.window(line, at - 64));
    };
    const std::array ends{towards + Cell{after(grid.rows(), blocked.y, blocked.x), 0},
                          towards - Cell{before(grid.rows(), blocked.y, blocked.x), 0},
                          towards + Cell{0, after(grid.columns(), blocked.x, blocked.y)},
                          towards - Cell{0, before(grid.columns(), blocked.x, blocked.y)}};
    first_ = last_ = middle_ = towards;
    for (const Cell end : ends) {
      if (turn(first_, end) < 0 && turn(towards, end) < 0) first_ = end;
      if (turn(last_, end) > 0 && turn(towards, end) > 0) last_ = end;
    }
  }

  bool hides(Cell tile) const {
    const Cell ray = tile - eye_;
    return hides_between(first_, middle_, ray) || hides_between(middle_, last_, ray);
  }

 private:
  static int turn(Cell a, Cell b) { return a.x * b.y - a.y * b.x; }
  static bool hides_between(Cell a, Cell b, Cell ray) {
    return turn(a, ray) >= 0 && turn(ray, b) >= 0 && turn(b - a, ray - a) < 0;
  }

  Cell eye_;
  Cell first_;
  Cell middle_;
  Cell last_;
};

}  // namespace

bool in_sight(const Grid& grid, Cell from, Cell to) { return !first_blocked(grid, from, to); }

std::vector<Cell> without_needless_waypoints(const Grid& grid, const std::vector<Cell>& waypoints) {
  std::vector<Cell> kept{waypoints.front()};
  for (std::size_t from = 0; from + 1 < waypoints.size();) {
    const Cell eye = waypoints[from];
    Shadow shadow;
    std::size_t to = waypoints.size() - 1;
    for (; to > from + 1; --to) {
      if (shadow.hides(waypoints[to])) continue;
      const std::optional<Cell> blocked = first_blocked(grid, eye, waypoints[to]);
      if (!blocked) break;
      shadow = Shadow(grid, eye, *blocked);
    }
    kept.push_back(waypoints[from = to]);
  }
  return kept;
}

}  // namespace quarters::nav
