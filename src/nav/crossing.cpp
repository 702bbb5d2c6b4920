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
      : start_(start), span_(goal - start), way_{goal.x >= start.x ? 1 : -1, goal.y >= start.y ? 1 : -1} {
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

  // How far along the line one of its tiles is.
  int index_of(Cell tile) const { return (tile.x - start_.x) * way_.x + (tile.y - start_.y) * way_.y; }
  bool has_beyond(int index, Cell tile) const {
    const Cell off = tile - start_;
    if (std::abs(off.x * span_.y - off.y * span_.x) > last()) return false;
    const int own = index_of(tile);
    return own > index && own <= last() && tiles_[own] == tile;
  }

 private:
  Cell start_;
  Cell span_;
  Cell way_;
  std::vector<Cell> tiles_;
};

constexpr std::array<Cell, 4> four_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

// Walks from tile to tile with a hand on an obstacle. `Hand` is 1 for the right and -1 for the left. Its
// turns cannot be predicted, so it looks them up and never branches.
template <int Hand>
class Walker {
 public:
  // It starts with the obstacle one step away.
  Walker(const BitLines& rows, Cell from, Cell to_obstacle)
      : bytes_(rows.bytes()),
        row_bits_(rows.bit_of(1, 0) - rows.bit_of(0, 0)),
        bit_steps_{1, row_bits_, -std::size_t{1}, -row_bits_},
        bit_(rows.bit_of(from.y, from.x)),
        at_(from),
        ahead_(
            (std::find(four_steps.begin(), four_steps.end(), to_obstacle) - four_steps.begin() + 4 - Hand) %
            4) {}

  Cell step() {
    const auto three_from_the_west = [&](int rows_down) {
      std::uint16_t bits = 0;
      std::memcpy(&bits, bytes_ + (bit_ - 1 + rows_down * row_bits_) / 8, sizeof bits);
      return static_cast<unsigned>(bits) >> (bit_ - 1) % 8;
    };
    const unsigned walls =
        (three_from_the_west(0) & 5) | (three_from_the_west(1) & 2) | (three_from_the_west(-1) & 2) << 2;
    ahead_ = ways_on[ahead_] >> 2 * walls & 3;
    bit_ += bit_steps_[ahead_];
    return at_ = at_ + four_steps[ahead_];
  }

 private:
  // By the last step: two bits for each set of walls, whose own bits are west, south, east and north.
  static constexpr auto ways_on = [] {
    constexpr std::array<unsigned, 4> wall_bits{4, 2, 1, 8};
    std::array<std::uint32_t, 4> ways{};
    for (unsigned ahead = 0; ahead < 4; ++ahead) {
      for (unsigned walls = 0; walls < 15; ++walls) {
        unsigned way = (ahead + 4 + Hand) % 4;
        while ((walls & wall_bits[way]) != 0) way = (way + 4 - Hand) % 4;
        ways[ahead] |= way << 2 * walls;
      }
    }
    return ways;
  }();

  const char* bytes_;
  std::size_t row_bits_;
  std::array<std::size_t, 4> bit_steps_;
  std::size_t bit_;
  Cell at_;
  std::size_t ahead_;
};

// The goal is on this side of the obstacle, so the line comes out of it somewhere on the outline being
// walked. The walks are left at the start of `room`, and it returns their length.
std::size_t walk_round(const Grid& grid, const TileLine& line, int entry,
                       std::array<std::vector<Cell>, 2>& room) {
  const Cell to_obstacle = line[entry + 1] - line[entry];
  Walker<-1> left(grid.rows(), line[entry], to_obstacle);
  Walker<1> right(grid.rows(), line[entry], to_obstacle);
  room[0][0] = room[1][0] = line[entry];
  for (std::size_t count = 1;;) {
    Cell* const lefts = room[0].data();
    Cell* const rights = room[1].data();
    for (const std::size_t most = room[0].size(); count < most;) {
      const Cell on_the_left = lefts[count] = left.step();
      const Cell on_the_right = rights[count++] = right.step();
      if (line.has_beyond(entry, on_the_left) || line.has_beyond(entry, on_the_right)) return count;
    }
    for (std::vector<Cell>& walk : room) walk.resize(2 * count);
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

[[gnu::noinline]] void record(CrossingSteps& steps, const std::array<std::span<Cell>, 2>& walks,
                              int quicker) {
  steps.detours.push_back(
      {walks[0].front(),
       walks[quicker].back(),
       {std::vector(walks[0].begin(), walks[0].end()), std::vector(walks[1].begin(), walks[1].end())},
       quicker});
}

std::vector<Cell> waypoints_between(const Grid& grid, Cell start, Cell goal, CrossingSteps* steps) {
  const TileLine line(start, goal);
  std::vector<Cell> waypoints{start};
  waypoints.reserve(128);
  std::array<std::vector<Cell>, 2> room{std::vector<Cell>(512), std::vector<Cell>(512)};
  for (int from = 0;; from = line.index_of(waypoints.back())) {
    int entry = from;
    while (entry < line.last() && !grid.rows().blocked(line[entry + 1].y, line[entry + 1].x)) ++entry;
    add_waypoints(grid, line.between(from, entry), entry - from, waypoints);
    if (entry == line.last()) return waypoints;
    const std::size_t count = walk_round(grid, line, entry, room);
    const std::array walks{std::span(room[0]).first(count), std::span(room[1]).first(count)};
    const int quicker = line.has_beyond(entry, walks[0].back()) ? 0 : 1;
    add_waypoints(grid, walks[quicker], walking_stride, waypoints);
    if (steps) record(*steps, walks, quicker);
  }
}

}  // namespace

// It gains from the instructions for bits that come with the vectors.
Path crossing_path(const Grid& grid, Cell start, Cell goal, CrossingSteps* steps, Vectors vectors) {
  std::vector<Cell> waypoints;
  const std::vector<Cell> kept = with_vectors<Vectors::avx2>(vectors, [&](auto /*bytes*/) {
    waypoints = waypoints_between(grid, start, goal, steps);
    return without_needless_waypoints(grid, waypoints);
  });
  if (steps) {
    steps->waypoints = waypoints;
    steps->kept = kept;
  }
  TautRoom room;
  return pulled_taut(grid, kept, room, vectors);
}

}  // namespace quarters::nav
