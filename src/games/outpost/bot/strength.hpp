#pragma once

#include <array>
#include <vector>

#include "games/outpost/sim/state.hpp"

namespace quarters::outpost::opponent {

// The damage that it does in a tick, the more for long range and splash.
double firepower_of(const Thing& thing);
// How far it fires as it stands; for a shelter, how far those in it are likely to.
double range_of(const Thing& thing);

// What a thing is worth in a fight, from what an onlooker can tell: the root of its firepower times its hit
// points and shield, which adds up over a group. A fresh rifleman has about 4.
double strength_of(const Thing& thing);
double strength_of(const std::vector<const Thing*>& things);

// The strength of a group, and what it is made of.
struct Force {
  double all = 0;
  double flying = 0;
  double misses_air = 0;
  double misses_ground = 0;
  std::array<double, 3> by_size{};
  std::array<double, 3> by_damage_type{};

  void add(const Kind& kind, double strength);
  void add(const std::vector<const Thing*>& things);
  // What counts of it in a fight with the other.
  double against(const Ruleset& rules, const Force& other) const;
};

Force force_of(const std::vector<const Thing*>& things);

}  // namespace quarters::outpost::opponent
