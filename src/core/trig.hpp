#pragma once

#include "core/geometry.hpp"

namespace quarters {

inline constexpr double pi = 3.14159265358979323846;

// (cos, sin) of an angle in degrees, clockwise from the x axis. Unlike libm's it is the same on every
// platform, and exact at quarter turns.
Vec2 direction(double degrees);

}  // namespace quarters
