#pragma once

#include "games/outpost/sim/random_maps/map_sketch.hpp"

// The land of a random map before anything is cleared or built on it.
namespace quarters::outpost {

// Rock, trees or water.
char any_cover(Random& random);
// A place within `reach` of the middle.
Vec2 any_place_within(double reach, Random& random);

// Clears a round country of the radius `shore` in the cover that surrounds it, and scatters ridges, lakes and
// woods on it. `clutter` is from 0, for none of those, to 1.
void draw_wilderness(MapSketch& sketch, Random& random, double shore, char surround, double clutter);

}  // namespace quarters::outpost
