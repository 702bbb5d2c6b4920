#pragma once

#include <span>

#include "games/outpost/sim/movement/bodies.hpp"

namespace quarters::outpost {

using BodyList = std::span<const Body* const>;

// The bodies near one, as they stood before any moved.
struct Neighbours {
  BodyList in_sight;
  BodyList touching;
};

// The step that a walking unit would like to take: behind friends going its way, to the right of those coming
// the other, and round units that will not move.
Vec2 steer(const nav::Grid& grid, const Body& body, const Neighbours& neighbours);

// Parts two bodies on one spot, by giving each the opposite of the other's direction.
Vec2 any_way_from(const Body& other, const Body& body);

}  // namespace quarters::outpost
