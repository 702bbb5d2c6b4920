#pragma once

#include <vector>

#include "games/outpost/sim/state.hpp"

namespace quarters::outpost::opponent {

// What a thing is worth in a fight, from what an onlooker can tell: the root of its firepower times its hit
// points, which adds up over a group. A fresh rifleman has 4.
double strength_of(const Thing& thing);
double strength_of(const std::vector<const Thing*>& things);

}  // namespace quarters::outpost::opponent
