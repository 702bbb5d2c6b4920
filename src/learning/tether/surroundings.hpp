#pragma once

#include <array>
#include <numeric>
#include <span>

#include "games/tether/sim/sim.hpp"

namespace quarters::learning::for_tether {

using namespace tether;

// What a head can see of a level, and how far it has to go. The fixed walls are measured once.
class Surroundings {
 public:
  // Clockwise from the x axis.
  static constexpr int rays = 32;
  // In pixels.
  static constexpr double ray_reach = 200;

  explicit Surroundings(const Sim& sim);

  // Each gives how far the rays get, as shares of their reach: to a fixed wall or the field's edge, and to a
  // shape that moves or a door that is shut.
  void look_at_walls(Vec2 from, std::span<float> shares) const;
  void look_at_bodies(const Sim& sim, Vec2 from, std::span<float> shares) const;
  // The pixels to the goal, round the fixed walls.
  int way_from(Vec2 place) const;

 private:
  std::size_t index_of(Cell pixel) const { return static_cast<std::size_t>(pixel.y * box_.width + pixel.x); }
  void measure_room(const Mask& walls);
  void measure_ways(const Goal& goal);

  PixelBox box_;
  std::array<Vec2, rays> directions_;
  // For each pixel, the king's moves to a solid one or off the field.
  std::vector<std::uint8_t> room_;
  std::vector<int> ways_;
};

}  // namespace quarters::learning::for_tether
