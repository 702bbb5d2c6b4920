#pragma once

#include <vector>

#include "core/vectors.hpp"
#include "nav/grid.hpp"

namespace quarters::nav {

// Memory that is kept between paths, to save allocating and clearing it.
struct TautRoom {
  // The open tiles [first, end) of a row, between two blocked ones.
  struct Stretch {
    int y;
    int first;
    int end;
  };

  // A point that the string must pass on a given side. Places are in half tiles.
  struct Post {
    Cell place;
    int side;
  };

  std::vector<Stretch> corridor;
  std::vector<Post> posts;
  std::vector<Cell> walls;
};

// The shortest path that passes every obstacle on the same side as the legs between the centres of these
// tiles do. It bends only at the obstacles' corners.
Path pulled_taut(const Grid& grid, const std::vector<Cell>& tiles, TautRoom& room, Vectors vectors);

}  // namespace quarters::nav
