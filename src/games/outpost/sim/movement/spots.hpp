#pragma once

#include <map>
#include <vector>

#include "games/outpost/sim/world.hpp"

// Where the units of a group will stand.
namespace quarters::outpost {

// The spots that have been given out round one goal, on the ground or in the air.
class Spots {
 public:
  // Gives at most one spot to a tile, as near the goal as there is free ground for all that the player knows.
  // Some are given twice if there is too little. Units wider than a tile must be served first.
  std::vector<Vec2> take_round(const World& world, int player, const Kind& kind, Vec2 goal, int count);
  // In tiles.
  double area() const { return area_; }

 private:
  struct Disc {
    Vec2 centre;
    double radius;
  };

  bool is_near_a_wide_one(Vec2 spot, double radius) const;

  // By the square of two tiles that each is in.
  std::map<std::pair<int, int>, std::vector<Disc>> wide_;
  double area_ = 0;
};

// Puts the spots in the order of the starts, so that the ways from each to each hardly cross.
std::vector<Vec2> matched_to(const std::vector<Vec2>& starts, const std::vector<Vec2>& spots);

}  // namespace quarters::outpost
