#pragma once

#include <functional>
#include <vector>

#include "core/fields.hpp"
#include "core/vectors.hpp"
#include "nav/corner_search.hpp"
#include "nav/regions.hpp"
#include "nav/taut.hpp"

namespace quarters::nav {

enum class Method { any_angle, grid, crossing };
Names names_of(Method tag);

double length_of(const Path& path);

// Finds ways over a terrain on which buildings come and go. An answer depends on the terrain and on what
// stands on it now, never on earlier questions or changes.
class Navigator {
 public:
  explicit Navigator(const Grid& terrain, Vectors vectors = widest_vectors());

  const Grid& grid() const { return grid_; }
  const Grid& terrain() const { return graph_.terrain().grid(); }
  const Regions& regions() const { return regions_; }
  // Places or removes a building. The terrain's own obstacles stay.
  void set_open(const Rect& area, bool is_open);
  // The same, tile by tile. The area may reach beyond the grid.
  void follow(const Rect& area, const std::function<bool(Cell)>& is_open);

  // The path from the centre of one tile to the centre of the other. It is empty if there is no way.
  Path path(Cell start, Cell goal, Method method);

  // The place nearest to `wanted` that a disc at `from` can get to.
  Vec2 nearest_reachable(Vec2 from, Vec2 wanted, double radius) const;
  // The points after `from` by which a disc gets to `nearest_reachable` without touching anything.
  Path route(Vec2 from, Vec2 wanted, double radius, Method method);
  // The path as if these tiles were blocked too.
  Path route_avoiding(std::vector<Cell> tiles, Vec2 from, Vec2 wanted, double radius, Method method);

 private:
  friend class ChangingMap;

  void add_leg(Path& route, Vec2 to, double radius);
  void set_tiles_open(const std::vector<Cell>& tiles, bool is_open);

  Vectors vectors_;
  Grid grid_;
  Regions regions_;
  CornerGraph graph_;
  Landmarks landmarks_;
  CornerSearch search_;
  TautRoom taut_room_;
};

}  // namespace quarters::nav
