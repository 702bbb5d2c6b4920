#include "nav/regions.hpp"

#include <limits>

namespace quarters::nav {

Regions::Regions(const Grid& grid) : row_starts_{0} {
  const int width = grid.width();
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = grid.rows().next_open(y, 0, width); x < width;) {
      const int end = grid.rows().next_blocked(y, x, width);
      runs_.push_back({x, end, static_cast<int>(runs_.size())});
      x = grid.rows().next_open(y, end, width);
    }
    row_starts_.push_back(static_cast<int>(runs_.size()));
    if (y > 0) join_to_row_above(y);
  }
  tiles_.resize(runs_.size());
  for (Run& run : runs_) {
    run.region = runs_[run.region].region;
    tiles_[run.region] += run.end - run.first;
  }
}

int Regions::root_of(int run) {
  while (runs_[run].region != run) {
    runs_[run].region = runs_[runs_[run].region].region;
    run = runs_[run].region;
  }
  return run;
}

// No move cuts a corner, so only tiles that share a side are joined.
void Regions::join_to_row_above(int y) {
  int above = row_starts_[y - 1];
  int below = row_starts_[y];
  while (above < row_starts_[y] && below < row_starts_[y + 1]) {
    if (runs_[above].first < runs_[below].end && runs_[below].first < runs_[above].end) {
      const int one = root_of(above);
      const int other = root_of(below);
      runs_[std::max(one, other)].region = std::min(one, other);
    }
    ++(runs_[above].end < runs_[below].end ? above : below);
  }
}

int Regions::of(Cell tile) const {
  if (tile.y < 0 || tile.y >= height()) return none;
  const auto end = runs_.begin() + row_starts_[tile.y + 1];
  const auto run = std::partition_point(runs_.begin() + row_starts_[tile.y], end,
                                        [&](const Run& earlier) { return earlier.end <= tile.x; });
  return run != end && run->first <= tile.x ? run->region : none;
}

Cell Regions::nearest_in(int region, Vec2 place) const {
  const Cell wanted{floor_to_int(place.x), std::clamp(floor_to_int(place.y), 0, height() - 1)};
  Cell nearest;
  double least = std::numeric_limits<double>::infinity();
  for (const int step : {1, -1}) {
    for (int y = wanted.y; y >= 0 && y < height(); y += step) {
      const double down = y + 0.5 - place.y;
      if (down * down >= least) break;
      for (int run = row_starts_[y]; run < row_starts_[y + 1]; ++run) {
        if (runs_[run].region != region) continue;
        const Cell tile{std::clamp(wanted.x, runs_[run].first, runs_[run].end - 1), y};
        const double apart = length_squared(centre_of(tile) - place);
        if (apart < least) {
          least = apart;
          nearest = tile;
        }
      }
    }
  }
  return nearest;
}

}  // namespace quarters::nav
