#pragma once

#include <vector>

#include "games/outpost/sim/state.hpp"

namespace quarters::outpost::opponent {

// What a thing is worth in a fight, from what an onlooker can tell: the root of its firepower times its hit
// points and shield, which adds up over a group. A fresh rifleman has about 4.
double strength_of(const Thing& thing);
double strength_of(const std::vector<const Thing*>& things);

// The strength of a group, and how much of it is in the air or can fire only one way.
struct Force {
  double all = 0;
  double flying = 0;
  double misses_air = 0;
  double misses_ground = 0;

  void add(const Kind& kind, double strength);
  // What counts of it in a fight with the other.
  double against(const Force& other) const;
};

Force force_of(const std::vector<const Thing*>& things);

}  // namespace quarters::outpost::opponent
