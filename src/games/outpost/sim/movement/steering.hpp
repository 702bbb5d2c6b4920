#pragma once

#include <span>

#include "games/outpost/sim/movement/bodies.hpp"
#include "games/outpost/sim/movement/ground.hpp"

namespace quarters::outpost {

// The bodies near one, as they stood before any moved.
struct Neighbours {
  BodyList in_sight;
  BodyList touching;
};

// The step that a walking unit would like to take: behind friends going its way, to the right of those coming
// the other, and round units that will not move.
Vec2 steer(const Ground& ground, const Body& body, const Neighbours& neighbours);

}  // namespace quarters::outpost
