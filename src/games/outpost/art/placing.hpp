#pragma once

#include "core/random.hpp"
#include "core/trig.hpp"
#include "games/outpost/art/space.hpp"

// Places for the solids of a model.
namespace quarters::outpost::art {

// The angle is clockwise from east.
inline Vec3 outwards(double degrees, double reach, double z) {
  const Vec2 out = direction(degrees) * reach;
  return {out.x, out.y, z};
}

// Braces, unlike the arguments of a call, fix the order in which the numbers are drawn.
inline Vec3 within(Random& random, double x, double y) {
  return Vec3{random.real(-x, x), random.real(-y, y), 0};
}

}  // namespace quarters::outpost::art
