#include "nav/clearance.hpp"

namespace quarters::nav {
namespace {

// Rounding must not turn a touch into an overlap.
constexpr double touch = 1e-9;

bool leg_hits_tile(Vec2 from, Vec2 to, double radius, Cell tile) {
  const Rect box{static_cast<double>(tile.x), static_cast<double>(tile.y), 1, 1};
  const auto near = [&](Vec2 a, Vec2 b) { return length_squared(a - b) < radius * radius; };
  if (near(box.nearest_to(from), from) || near(box.nearest_to(to), to)) return true;
  int corners_on_the_right = 0;
  for (const Cell offset : {Cell{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
    const Vec2 corner = corner_of(tile + offset);
    if (near(nearest_on_segment(from, to, corner), corner)) return true;
    if (cross(to - from, corner - from) > 0) ++corners_on_the_right;
  }
  return corners_on_the_right % 4 != 0 && box.overlaps(Rect::between(from, to));
}

}  // namespace

bool disc_fits(const Grid& grid, Vec2 centre, double radius) {
  return grid.open(cell_at(centre)) &&
         length_squared(pushed_clear(grid, centre, radius) - centre) < touch * touch;
}

bool disc_passes(const Grid& grid, Vec2 from, Vec2 to, double radius) {
  if (!grid.open(cell_at(from)) || !grid.open(cell_at(to))) return false;
  if (from.y > to.y) std::swap(from, to);
  const double reach = radius - touch;
  const int last_row = floor_to_int(to.y + reach);
  for (int y = floor_to_int(from.y - reach); y <= last_row; ++y) {
    // The part of the leg from which the disc reaches into this row.
    const double fall = to.y - from.y;
    const double enters = fall > 0 ? mix(from.x, to.x, saturate((y - reach - from.y) / fall)) : from.x;
    const double leaves = fall > 0 ? mix(from.x, to.x, saturate((y + 1 + reach - from.y) / fall)) : to.x;
    const int end = floor_to_int(std::max(enters, leaves) + reach) + 1;
    int x = floor_to_int(std::min(enters, leaves) - reach);
    for (; (x = grid.rows().next_blocked(y, x, end)) < end; ++x) {
      if (leg_hits_tile(from, to, reach, {x, y})) return false;
    }
  }
  return true;
}

Vec2 pushed_clear(const Grid& grid, Vec2 centre, double radius) {
  const Cell tile = cell_at(centre);
  // The disc can only reach the three tiles round the nearest corner.
  const Cell side{centre.x - tile.x < 0.5 ? -1 : 1, centre.y - tile.y < 0.5 ? -1 : 1};
  const Vec2 corner = centre_of(tile) + corner_of(side) * 0.5;
  const bool wall_beside = grid.rows().blocked(tile.y, tile.x + side.x);
  const bool wall_across = grid.rows().blocked(tile.y + side.y, tile.x);
  if (wall_beside && std::abs(corner.x - centre.x) < radius) centre.x = corner.x - side.x * radius;
  if (wall_across && std::abs(corner.y - centre.y) < radius) centre.y = corner.y - side.y * radius;
  if (wall_beside || wall_across || !grid.rows().blocked(tile.y + side.y, tile.x + side.x)) return centre;
  if (length_squared(centre - corner) >= radius * radius) return centre;
  return corner + normalized(centre == corner ? -corner_of(side) : centre - corner) * radius;
}

}  // namespace quarters::nav
