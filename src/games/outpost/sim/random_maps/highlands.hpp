#pragma once

#include "core/random.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// One try at a random map with high ground: each home on a plateau with a ramp and a back door of boulders,
// expansions below, and a hill with a tower in the middle. `clutter` is from 0 to 1. Returns whether its
// parts fitted; it may still be unfair.
bool draft_highlands(Setup& map, Random& random, double clutter);

}  // namespace quarters::outpost
