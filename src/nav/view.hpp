#pragma once

#include <optional>

#include "nav/grid.hpp"

namespace quarters::nav {

// Finds the waypoints that can be seen from one of them by casting light, row by row. That costs as much as
// the view is wide, however many waypoints there are.
class View {
 public:
  // Both must outlive it.
  View(const Grid& grid, const std::vector<Cell>& waypoints);

  // The last waypoint that is in sight of this one, and at least the next. It gives up when it has looked at
  // so many runs of open tiles.
  std::optional<std::size_t> last_from(std::size_t from, std::size_t most_runs);

 private:
  // The rays that enter a row, by how far they go east for each row.
  struct Beam {
    int rows_off;
    double west;
    double east;
  };

  struct Mark {
    int x;
    int waypoint;
  };

  bool cast(int way, std::size_t& runs_left);
  void try_waypoints(int y, int first, int last);

  const Grid& grid_;
  const std::vector<Cell>& waypoints_;
  // By row, and in each from the west.
  std::vector<Mark> marks_;
  std::vector<int> row_starts_;
  std::vector<Beam> beams_;
  Cell eye_;
  int best_ = 0;
};

}  // namespace quarters::nav
