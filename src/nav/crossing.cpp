#include "nav/crossing.hpp"

#include <span>

#include "nav/sight.hpp"
#include "nav/taut.hpp"

namespace quarters::nav {
namespace {

// A rough wall makes a walk turn at every tile, which would leave far more waypoints than are of use.
constexpr std::size_t walking_stride = 32;

// The tiles under a straight line, each sharing a side with the next.
class TileLine {
 public:
  TileLine(Cell start, Cell goal)
      : start_(start), way_{goal.x >= start.x ? 1 : -1, goal.y >= start.y ? 1 : -1} {
    const int across = std::abs(goal.x - start.x);
    const int down = std::abs(goal.y - start.y);
    tiles_.resize(across + down + 1);
    Cell at = start;
    int lead = across - down;
    for (Cell& tile : tiles_) {
      tile = at;
      const bool goes_across = lead > 0;
      at = at + (goes_across ? Cell{way_.x, 0} : Cell{0, way_.y});
      lead += goes_across ? -2 * down : 2 * across;
    }
  }

  int last() const { return static_cast<int>(tiles_.size()) - 1; }
  Cell operator[](int index) const { return tiles_[index]; }
  std::span<const Cell> between(int first, int last) const {
    return std::span(tiles_).subspan(first, last - first + 1);
  }

  // How far along the line a tile is, or -1 if it is not on it.
  int index_of(Cell tile) const {
    const int index = (tile.x - start_.x) * way_.x + (tile.y - start_.y) * way_.y;
    return tiles_[std::clamp(index, 0, last())] == tile ? index : -1;
  }

 private:
  Cell start_;
  Cell way_;
  std::vector<Cell> tiles_;
};

// Walks from tile to tile with a hand on an obstacle. `Hand` is 1 for the right and -1 for the left.
template <int Hand>
class Walker {
 public:
  // It starts with the obstacle one step away.
  Walker(Cell from, Cell to_obstacle, std::vector<Cell>& tiles)
      : at_(from), ahead_(turned(to_obstacle, -Hand)), tiles_(tiles) {
    tiles_.assign(1, from);
  }

  Cell step(const BitLines& rows) {
    Cell way = turned(ahead_, Hand);
    while (rows.blocked(at_.y + way.y, at_.x + way.x)) way = turned(way, -Hand);
    ahead_ = way;
    at_ = at_ + way;
    tiles_.push_back(at_);
    return at_;
  }

 private:
  static Cell turned(Cell step, int clockwise) { return {-step.y * clockwise, step.x * clockwise}; }

  Cell at_;
  Cell ahead_;
  std::vector<Cell>& tiles_;
};

// The goal is on this side of the obstacle, so the line comes out of it somewhere on the outline being
// walked.
void walk_round(const Grid& grid, const TileLine& line, int entry, CrossingSteps::Detour& detour) {
  detour.entry = line[entry];
  const Cell to_obstacle = line[entry + 1] - line[entry];
  Walker<-1> left(detour.entry, to_obstacle, detour.walks[0]);
  Walker<1> right(detour.entry, to_obstacle, detour.walks[1]);
  for (;;) {
    const bool left_is_back = line.index_of(left.step(grid.rows())) > entry;
    const bool right_is_back = line.index_of(right.step(grid.rows())) > entry;
    if (!left_is_back && !right_is_back) continue;
    detour.quicker = left_is_back ? 0 : 1;
    detour.exit = detour.walks[detour.quicker].back();
    return;
  }
}

// Leaves waypoints along tiles that each share a side with the next: each in sight of the last, and at most
// `longest_stride` tiles on from it.
void add_waypoints(const Grid& grid, std::span<const Cell> tiles, std::size_t longest_stride,
                   std::vector<Cell>& waypoints) {
  for (std::size_t index = 0; index + 1 < tiles.size();) {
    std::size_t stride = std::min(longest_stride, tiles.size() - 1 - index);
    while (stride > 1 && !in_sight(grid, tiles[index], tiles[index + stride])) stride /= 2;
    waypoints.push_back(tiles[index += stride]);
  }
}

}  // namespace

Path crossing_path(const Grid& grid, Cell start, Cell goal, CrossingSteps* steps) {
  const TileLine line(start, goal);
  std::vector<Cell> waypoints{start};
  CrossingSteps::Detour detour;
  for (int from = 0;; from = line.index_of(detour.exit)) {
    int entry = from;
    while (entry < line.last() && grid.open(line[entry + 1])) ++entry;
    add_waypoints(grid, line.between(from, entry), entry - from, waypoints);
    if (entry == line.last()) break;
    walk_round(grid, line, entry, detour);
    add_waypoints(grid, detour.walks[detour.quicker], walking_stride, waypoints);
    if (steps) steps->detours.push_back(detour);
  }
  const std::vector<Cell> kept = without_needless_waypoints(grid, waypoints);
  if (steps) {
    steps->waypoints = waypoints;
    steps->kept = kept;
  }
  return pulled_taut(grid, kept);
}

}  // namespace quarters::nav
