#pragma once

#include <array>
#include <vector>

#include "games/outpost/sim/terrain.hpp"
#include "nav/regions.hpp"

namespace quarters::outpost::opponent {

// The land, which every player knows, with the walk from home to each tile. Of what stands on the land it has
// only the `walls` that it is given. It follows from those and the home alone, so a save does not hold it.
class Chart {
 public:
  static constexpr double no_way = 1e8;

  Chart(const Terrain& terrain, Vec2 home, std::vector<Rect> walls = {});

  const nav::Grid& land() const { return land_; }
  Vec2 home() const { return home_; }
  const std::vector<Rect>& walls() const { return walls_; }
  int height_at(Vec2 place) const;
  Vec2 middle() const { return land_.bounds().centre(); }

  // The length of the walk in tiles, or `no_way`.
  double walk_to(Vec2 place) const;
  bool reaches(Vec2 place) const { return walk_to(place) < no_way; }
  // Whether a unit could walk from one to the other.
  bool joins(Vec2 from, Vec2 to) const;
  // No more than the walk from one to the other.
  double least_walk(Vec2 from, Vec2 to) const;
  // The centres of the tiles from home to the place; empty if there is no way. It lasts until the next call.
  const std::vector<Vec2>& road_to(Vec2 place) const;
  // The place, or one in reach on the line from it to home.
  Vec2 in_reach_towards(Vec2 place) const;

 private:
  int half_tiles_to(Cell tile) const;
  bool can_step(Cell from, Cell step) const;

  std::vector<Rect> walls_;
  std::vector<std::string> heights_;
  nav::Grid land_;
  nav::Regions regions_;
  Vec2 home_;
  std::vector<int> half_tiles_;
  // The last that were asked for, the newest first, since each thought asks for the same.
  mutable std::array<std::vector<Vec2>, 4> roads_;
};

}  // namespace quarters::outpost::opponent
