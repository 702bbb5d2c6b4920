#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "games/outpost/sim/movement/ground.hpp"

// Choosing among places and things by the length of the walk to them.
namespace quarters::outpost {

inline constexpr double any_length = std::numeric_limits<double>::infinity();

struct Choice {
  Vec2 place;
  // It counts as this much further off.
  double toll = 0;
};

struct Way {
  // It ends at the place that was chosen.
  nav::Path route;
  // With the toll.
  double length = 0;
};

std::vector<Choice> choices_among(const std::vector<Vec2>& places);

// For places that lie close together, such as those beside a box. Nothing if no way is shorter than `most`.
std::optional<Way> shortest_way(const Ground& ground, Vec2 from, const std::vector<Choice>& choices,
                                double most = any_length);

// Null if none can be reached by a walk shorter than `most`. Of many, only the 16 nearest in a line are
// tried.
const Thing* nearest_by_walk(const Ground& ground, Vec2 from, std::vector<const Thing*> things,
                             double most = any_length);

// The same from any place, open or not, and by the straight line if none can be reached. There must be some.
const Thing* nearest_to(const Ground& ground, Vec2 place, const std::vector<const Thing*>& things);

// Whether a way leads to a side of the box.
bool leads_beside(const Ground& ground, Vec2 from, const Rect& box);

}  // namespace quarters::outpost
