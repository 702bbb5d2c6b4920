#pragma once

#include <optional>
#include <vector>

#include "games/outpost/sim/state.hpp"
#include "nav/clearance.hpp"
#include "nav/navigator.hpp"

namespace quarters::outpost {

// Units of one gauge fit through the same gaps: of one tile, of two, or none at all.
enum class Gauge : std::uint8_t { small, large, air };

inline constexpr double largest_small_radius = 0.5;

inline Gauge gauge_on_foot(double radius) {
  return radius > largest_small_radius ? Gauge::large : Gauge::small;
}
inline Gauge gauge_of(const Kind& kind) { return kind.flies ? Gauge::air : gauge_on_foot(kind.radius); }
// How far a unit reaches beyond the largest that fits in a tile.
inline double excess_of(double radius) { return std::max(radius - largest_small_radius, 0.0); }

// The map as it is to a disc of one size. It is cheap to make, and is not to be kept. Places are the map's
// own.
//
// It is made of cells, which for a small unit are the tiles. A large unit's cells lie round the tiles'
// corners, and are open where all four tiles are; there it is a disc whose radius is half a tile less.
class Ground {
 public:
  Ground(nav::Navigator& navigator, nav::Method method, Gauge gauge, double radius)
      : cells_(&navigator.grid()),
        navigator_(&navigator),
        method_(method),
        shift_(gauge == Gauge::large ? Vec2{0.5, 0.5} : Vec2{}),
        radius_(gauge == Gauge::large ? radius_among_cells(radius) : radius) {}
  // For what flies. The sky's cells are all open, and only keep it on the map.
  Ground(const nav::Grid& sky, double radius)
      : cells_(&sky), radius_(std::min(radius, largest_small_radius)) {}

  // Of a large unit.
  static double radius_among_cells(double radius) { return std::max(excess_of(radius), 0.01); }

  const nav::Grid& cells() const { return *cells_; }
  // Where the corner of the first cell is.
  Vec2 origin() const { return shift_; }
  Cell cell_of(Vec2 place) const { return cell_at(place - shift_); }
  Vec2 middle_of(Cell cell) const { return centre_of(cell) + shift_; }
  // The cells that a box of tiles closes, some of which may be off the map.
  Rect cells_under(const Rect& box) const { return box.grown(shift_.x).moved(-shift_); }
  Rect tiles_under(Cell cell) const { return Rect::around(middle_of(cell), {1, 1}).grown(shift_.x); }
  // The same ground, for a disc that may graze things.
  Ground slimmed(double share) const {
    Ground slim = *this;
    slim.radius_ *= share;
    return slim;
  }

  bool is_open(Vec2 place) const { return cells_->open(cell_of(place)); }
  // Whether its cell and the eight round it are open, so that the disc fits with no more ado.
  bool is_in_the_clear(Vec2 place) const {
    const Cell cell = cell_of(place);
    return cells_->contains(cell) && !cells_->rows().any_blocked_round(cell.y, cell.x);
  }
  bool fits(Vec2 place) const {
    return is_in_the_clear(place) || nav::disc_fits(*cells_, place - shift_, radius_);
  }
  bool passes(Vec2 from, Vec2 to) const;
  // The place must be open.
  Vec2 pushed_clear(Vec2 place) const {
    return is_in_the_clear(place) ? place : nav::pushed_clear(*cells_, place - shift_, radius_) + shift_;
  }
  // The nearest place where the disc fits, within so many tiles.
  std::optional<Vec2> open_near(Vec2 place, int look = 16) const;
  // For each open cell along the sides of a box, where the disc touches the box, as near `from` as may be.
  std::vector<Vec2> places_beside(const Rect& box, Vec2 from) const;

  // See `nav::Regions`.
  int region_at(Vec2 place) const;
  int cells_in(int region) const;
  bool are_joined(Vec2 one, Vec2 other) const;
  Vec2 nearest_reachable(Vec2 from, Vec2 wanted) const;
  // The points after `from` that lead to `nearest_reachable`, as if the cells to avoid were closed.
  nav::Path route(Vec2 from, Vec2 wanted, std::vector<Cell> avoid = {}) const;

 private:
  Vec2 nearest_in(Cell cell, Vec2 place) const;

  const nav::Grid* cells_;
  nav::Navigator* navigator_ = nullptr;
  nav::Method method_{};
  Vec2 shift_;
  double radius_;
};

// The length of a route.
inline double length_from(Vec2 from, const nav::Path& route) {
  return distance(from, route.front()) + nav::length_of(route);
}

}  // namespace quarters::outpost
