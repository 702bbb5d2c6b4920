#pragma once

#include <span>
#include <vector>

#include "nav/grid.hpp"

namespace quarters::nav {

// Which open tiles are joined. It keeps runs of tiles, not tiles, so it is small and quick to flood.
// A region's number depends on the order of changes, so it is only good for telling regions apart.
class Regions {
 public:
  // The region of a blocked tile.
  static constexpr int none = -1;

  explicit Regions(const Grid& grid);

  int of(Cell tile) const;
  int tiles_in(int region) const { return tiles_[region]; }
  // The region's tile whose centre is nearest to the place.
  Cell nearest_in(int region, Vec2 place) const;

  // These follow the grid after tiles in the area were opened, or after some were blocked.
  void join(const Grid& grid, const Rect& area);
  void split(const Grid& grid, const Rect& area);

 private:
  static constexpr int no_flood = -1;

  // The open tiles [first, end) of a row, between two blocked ones.
  struct Run {
    int y;
    int first;
    int end;
    int region = none;
    // The flood that has reached it, during a split.
    int flood = no_flood;
  };

  int height() const { return static_cast<int>(rows_.size()); }
  std::span<Run> runs_over(int y, int first, int end);
  template <class Visit>
  void each_neighbour(const Run& run, Visit visit);
  std::vector<Run*> renew_runs(const Grid& grid, const Rect& area);

  int new_region();
  void assign(Run& run, int region);
  void spread(Run& from, int region);
  void separate(const std::vector<Run*>& seeds);

  std::vector<std::vector<Run>> rows_;
  std::vector<int> tiles_;
  std::vector<int> spare_regions_;
};

}  // namespace quarters::nav
