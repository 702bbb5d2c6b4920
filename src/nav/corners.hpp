#pragma once

#include <array>
#include <cstdlib>
#include <span>

#include "nav/grid.hpp"

namespace quarters::nav {

// Whole numbers, so that equal paths tie exactly on every platform. Their ratio is so near the root of two
// that it ranks any two paths whose counts of diagonal steps differ by less than 13,860.
inline constexpr int straight_cost = 13'860;
inline constexpr int diagonal_cost = 19'601;

inline int open_ground_cost(Cell from, Cell to) {
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  return std::min(across, down) * (diagonal_cost - straight_cost) + std::max(across, down) * straight_cost;
}

// Clockwise from east.
inline constexpr std::array<Cell, 8> eight_steps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

// Heading 2n lies between step n and the next, and heading 2n + 1 along that next step. Octant n has the two.
inline constexpr int heading_count = 16;
inline constexpr unsigned all_octants = 255;

struct Linked {
  Cell tile;
  int heading;
};

// How far a sweep looked, along its octant's straight step and across it. No change beyond can alter its
// links.
struct Reach {
  static constexpr int unlimited = UINT8_MAX;

  std::uint8_t along = 0;
  std::uint8_t across = 0;
};
using Reaches = std::array<Reach, 8>;

constexpr Cell straight_step_of(int octant) { return eight_steps[(octant + octant % 2) % 8]; }
constexpr Cell diagonal_step_of(int octant) { return eight_steps[octant | 1]; }

// A grid with its corners: the open tiles that lie diagonally off the tip of an obstacle. A shortest
// eight-way path need turn nowhere else.
//
// Two tiles are linked if every way between them that would be shortest on open ground is clear, and passes
// no corner. Those ways fill a parallelogram.
class Corners {
 public:
  explicit Corners(const Grid& grid);

  const Grid& grid() const { return grid_; }
  // Open where a tile is neither blocked nor a corner.
  const Grid& plain() const { return plain_; }
  bool has(Cell tile) const { return grid_.open(tile) && !plain_.open(tile); }
  // A bit for each of the four diagonal steps that has the tip of an obstacle at its end.
  unsigned tips_at(Cell tile) const;
  // Takes over what has changed in the area.
  void update(const Grid& grid, const Rect& area);

  template <class Visit>
  void each(Visit visit) const {
    for (int y = 0; y < grid_.height(); ++y) {
      for (int x = 0; x < grid_.width(); x += 64) {
        std::uint64_t found = plain_.rows().window(y, x) & ~grid_.rows().window(y, x);
        for (; found != 0; found &= found - 1) visit(Cell{x + std::countr_zero(found), y});
      }
    }
  }

  // The corners in these octants that an open tile is linked to, in order of heading. They are kept in
  // `room`.
  std::span<const Linked> linked_to(Cell from, unsigned octants, std::vector<Linked>& room,
                                    Reaches* reaches = nullptr) const;
  int most_links() const { return 8 * (std::min(grid_.width(), grid_.height()) + 1); }

 private:
  bool blocked(Cell tile) const { return grid_.rows().blocked(tile.y, tile.x); }
  template <int Octant>
  Linked* sweep(Cell from, Linked* found, Reach& looked) const;

  Grid grid_;
  Grid plain_;
};

}  // namespace quarters::nav
