#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// The world of a state that came from a file. It throws an InputError for a state that the rules could not go
// on from. Figures that are beyond what today's table allows are cut down to it.
World resumed_world(const Setup& setup, State state);

}  // namespace quarters::outpost
