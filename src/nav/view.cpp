#include "nav/view.hpp"

#include <numeric>

#include "nav/sight.hpp"

namespace quarters::nav {

// Two counting sorts.
[[gnu::noinline]] View::View(const Grid& grid, const std::vector<Cell>& waypoints)
    : grid_(grid), waypoints_(waypoints), marks_(waypoints.size()), row_starts_(grid.height() + 2) {
  std::vector<int> column_starts(grid.width() + 1);
  for (const Cell tile : waypoints) {
    ++column_starts[tile.x + 1];
    ++row_starts_[tile.y + 2];
  }
  std::partial_sum(column_starts.begin(), column_starts.end(), column_starts.begin());
  std::partial_sum(row_starts_.begin(), row_starts_.end(), row_starts_.begin());
  std::vector<int> from_the_west(waypoints.size());
  for (int index = 0; index < std::ssize(waypoints); ++index)
    from_the_west[column_starts[waypoints[index].x]++] = index;
  for (const int index : from_the_west)
    marks_[row_starts_[waypoints[index].y + 1]++] = {waypoints[index].x, index};
}

[[gnu::noinline]] std::optional<std::size_t> View::last_from(std::size_t from, std::size_t most_runs) {
  eye_ = waypoints_[from];
  best_ = static_cast<int>(from) + 1;
  const int open_west = grid_.rows().open_beyond(eye_.y, eye_.x, -1);
  const int open_east = grid_.rows().open_beyond(eye_.y, eye_.x, 1);
  try_waypoints(eye_.y, eye_.x - open_west, eye_.x + open_east);
  for (const int way : {-1, 1}) {
    beams_.assign(1, {1, -2.0 * open_west - 1, 2.0 * open_east + 1});
    if (!cast(way, most_runs)) return std::nullopt;
  }
  return best_;
}

// A ray goes on if it enters and leaves a row in the same run of open tiles. Rounding can only lose a ray
// that touches a blocked tile, and `in_sight` has the last word on the rest.
bool View::cast(int way, std::size_t& runs_left) {
  const BitLines& rows = grid_.rows();
  const double middle = eye_.x + 0.5;
  while (!beams_.empty()) {
    const Beam beam = beams_.back();
    beams_.pop_back();
    const int y = eye_.y + way * beam.rows_off;
    const double near = beam.rows_off - 0.5;
    const double far = beam.rows_off + 0.5;
    const int last = std::min(static_cast<int>(middle + beam.east * near), grid_.width() - 1);
    for (int x = static_cast<int>(middle + beam.west * near); (x = rows.next_open(y, x, last + 1)) <= last;) {
      if (runs_left-- == 0) return false;
      const int first = x - rows.open_beyond(y, x, -1);
      x += 1 + rows.open_beyond(y, x, 1);
      const double to_first = first - middle;
      const double to_end = x - middle;
      const double westmost = std::max(beam.west, to_first / (to_first < 0 ? far : near));
      const double eastmost = std::min(beam.east, to_end / (to_end > 0 ? far : near));
      try_waypoints(y, std::max(first, static_cast<int>(middle + beam.west * beam.rows_off)),
                    std::min(x - 1, static_cast<int>(middle + beam.east * beam.rows_off)));
      if (westmost < eastmost) beams_.push_back({beam.rows_off + 1, westmost, eastmost});
    }
  }
  return true;
}

void View::try_waypoints(int y, int first, int last) {
  const auto end = marks_.begin() + row_starts_[y + 1];
  auto mark = std::partition_point(marks_.begin() + row_starts_[y], end,
                                   [&](const Mark& earlier) { return earlier.x < first; });
  for (; mark != end && mark->x <= last; ++mark) {
    if (mark->waypoint > best_ && in_sight(grid_, eye_, {mark->x, y})) best_ = mark->waypoint;
  }
}

}  // namespace quarters::nav
