#pragma once

#include <vector>

#include "games/outpost/sim/movement/ground.hpp"

namespace quarters::outpost {

// How far a column reaches to the right of its path; `left` is at most 0.
struct Breadth {
  double left = 0;
  double right = 0;

  double width() const { return right - left; }
};

// Gates at the bends of a path and at both ends of its narrows, each as broad as the column where there is
// room. The last is where the column closes up to stand within `radius` of the path's end.
std::vector<Gate> gates_along(const Ground& ground, const nav::Path& path, Breadth breadth, double radius);

}  // namespace quarters::outpost
