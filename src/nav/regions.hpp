#pragma once

#include <vector>

#include "nav/grid.hpp"

namespace quarters::nav {

// Which open tiles are joined. It keeps runs of tiles, not tiles, so it is small and quick to make anew.
class Regions {
 public:
  // The region of a blocked tile.
  static constexpr int none = -1;

  explicit Regions(const Grid& grid);

  int of(Cell tile) const;
  int tiles_in(int region) const { return tiles_[region]; }
  // The region's tile whose centre is nearest to the place.
  Cell nearest_in(int region, Vec2 place) const;

 private:
  struct Run {
    int first;
    int end;
    // While they are being joined, an earlier run of the region; then its first run.
    int region;
  };

  int height() const { return static_cast<int>(row_starts_.size()) - 1; }
  int root_of(int run);
  void join_to_row_above(int y);

  std::vector<Run> runs_;
  std::vector<int> row_starts_;
  std::vector<int> tiles_;
};

}  // namespace quarters::nav
