#pragma once

#include <vector>

#include "games/outpost/sim/world.hpp"

// Where the units of a group will stand.
namespace quarters::outpost {

// Gives one spot to a tile, as near the goal as there is free ground. Some are given twice if there is too
// little.
std::vector<Vec2> spots_round(const World& world, Vec2 goal, int count, double radius);

// Puts the spots in the order of the starts, so that the ways from each to each hardly cross.
std::vector<Vec2> matched_to(const std::vector<Vec2>& starts, const std::vector<Vec2>& spots);

}  // namespace quarters::outpost
