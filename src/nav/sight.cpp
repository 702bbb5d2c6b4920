#include "nav/sight.hpp"

#include <array>
#include <optional>

#include "nav/view.hpp"

namespace quarters::nav {
namespace {

// Both ends and the answer are (place along a line, line). It takes a step for each line that it crosses.
template <int Way>
std::optional<Cell> first_blocked_going(const BitLines& lines, Cell from, Cell to) {
  constexpr std::int64_t one = std::int64_t{1} << 32;
  // More than all the rounding, and less than the nearest that a line can come to a corner without touching.
  constexpr std::int64_t slack = one >> 16;
  const int next_line = to.y >= from.y ? 1 : -1;
  const std::size_t line_bits = lines.bit_of(next_line, 0) - lines.bit_of(0, 0);
  const std::int64_t slope = (to.x - from.x) * one / std::max(1, std::abs(to.y - from.y));
  std::int64_t leaves = from.x * one + one / 2 + slope / 2;
  std::size_t line = lines.bit_of(from.y, 0);
  for (Cell at = from;; at.y += next_line, line += line_bits, leaves += slope) {
    const int last = at.y == to.y ? to.x : static_cast<int>((leaves + Way * slack) >> 32);
    const int needed = (last - at.x) * Way + 1;
    const int open = lines.open_from(line + at.x, Way, needed);
    if (open < needed) return Cell{at.x + Way * open, at.y};
    if (at.y == to.y) return std::nullopt;
    at.x = static_cast<int>((leaves - Way * slack) >> 32);
  }
}

std::optional<Cell> first_blocked(const Grid& grid, Cell from, Cell to) {
  const bool is_steep = std::abs(to.x - from.x) < std::abs(to.y - from.y);
  const auto upright = [&](Cell tile) { return is_steep ? Cell{tile.y, tile.x} : tile; };
  const BitLines& lines = is_steep ? grid.columns() : grid.rows();
  from = upright(from);
  to = upright(to);
  const auto found =
      to.x >= from.x ? first_blocked_going<1>(lines, from, to) : first_blocked_going<-1>(lines, from, to);
  return found ? std::optional(upright(*found)) : std::nullopt;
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

// Tries the waypoints from the end back.
std::size_t last_in_sight(const Grid& grid, const std::vector<Cell>& waypoints, std::size_t from) {
  const Cell eye = waypoints[from];
  Shadow shadow;
  std::size_t to = waypoints.size() - 1;
  for (; to > from + 1; --to) {
    if (shadow.hides(waypoints[to])) continue;
    const std::optional<Cell> blocked = first_blocked(grid, eye, waypoints[to]);
    if (!blocked) break;
    shadow = Shadow(grid, eye, *blocked);
  }
  return to;
}

}  // namespace

bool in_sight(const Grid& grid, Cell from, Cell to) { return !first_blocked(grid, from, to); }

// Trying all later waypoints from each would take the square of a long way's length. So where many are left
// and the view is narrow, only those in view are tried. Both ways find the same one.
std::vector<Cell> without_needless_waypoints(const Grid& grid, const std::vector<Cell>& waypoints) {
  constexpr std::size_t many = 512;
  constexpr std::size_t waypoints_a_run = 16;
  std::optional<View> view;
  if (waypoints.size() > many) view.emplace(grid, waypoints);
  std::vector<Cell> kept{waypoints.front()};
  for (std::size_t from = 0; from + 1 < waypoints.size();) {
    const std::size_t left = waypoints.size() - from;
    const auto seen = view ? view->last_from(from, left / waypoints_a_run) : std::nullopt;
    from = seen ? *seen : last_in_sight(grid, waypoints, from);
    kept.push_back(waypoints[from]);
  }
  return kept;
}

}  // namespace quarters::nav
