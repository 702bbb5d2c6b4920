#pragma once

#include "nav/grid.hpp"

// Discs among blocked tiles. A radius is at most half a tile, and a disc may touch what it must not enter.
namespace quarters::nav {

bool disc_fits(const Grid& grid, Vec2 centre, double radius);

// Whether the disc can go straight from one place to the other.
bool disc_passes(const Grid& grid, Vec2 from, Vec2 to, double radius);

// Moves a disc whose centre is on an open tile out of the blocked tiles round it.
Vec2 pushed_clear(const Grid& grid, Vec2 centre, double radius);

}  // namespace quarters::nav
