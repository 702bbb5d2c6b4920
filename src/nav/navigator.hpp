#pragma once

#include <optional>
#include <vector>

#include "core/fields.hpp"
#include "nav/grid.hpp"
#include "nav/jump_search.hpp"
#include "nav/regions.hpp"

namespace quarters::nav {

enum class Method { any_angle, grid };
Names names_of(Method tag);

// Points joined by straight legs.
using Path = std::vector<Vec2>;
double length_of(const Path& path);

// Finds ways over a grid that changes. An answer depends on the grid alone, never on earlier questions.
class Navigator {
 public:
  explicit Navigator(Grid grid) : grid_(std::move(grid)) {}

  const Grid& grid() const { return grid_; }
  const Regions& regions() const;
  void set_open(const Rect& area, bool is_open);

  // From the centre of one tile to the centre of the other; empty if there is no way.
  Path path(Cell start, Cell goal, Method method);

  // The place nearest to `wanted` that a disc at `from` can get to.
  Vec2 nearest_reachable(Vec2 from, Vec2 wanted, double radius) const;
  // The points after `from` by which a disc gets to `nearest_reachable` without touching anything.
  Path route(Vec2 from, Vec2 wanted, double radius, Method method);
  // The same, as if these tiles were blocked too.
  Path route_avoiding(std::vector<Cell> tiles, Vec2 from, Vec2 wanted, double radius, Method method);

 private:
  void add_leg(Path& route, Vec2 to, double radius);

  Grid grid_;
  mutable std::optional<Regions> regions_;
  JumpSearch search_;
};

}  // namespace quarters::nav
