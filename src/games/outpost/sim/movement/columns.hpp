#pragma once

#include <vector>

#include "games/outpost/sim/world.hpp"

// Laying out the ways of the units of a march that set out side by side.
namespace quarters::outpost {

struct Member {
  Thing* unit;
  Order* order;
  // Where it will be when it takes the order up.
  Vec2 start;
  // Members that stand together have the same band, whatever their gauges. A straggler's is 0.
  int band = 0;
};
using Members = std::vector<Member>;

// Numbers the bands from 1, the largest first. Returns how many there are.
int find_bands(Members& members);

// Gives the march a column for members of one band, gauge and region, or one for each pass that they need.
// They are to stand within `spread` of the goal.
void form_columns(World& world, const Ground& ground, March& march, Members members, Vec2 goal,
                  double spread);

}  // namespace quarters::outpost
