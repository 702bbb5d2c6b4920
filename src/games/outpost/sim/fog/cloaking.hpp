#pragma once

#include "games/outpost/sim/world.hpp"

// A cloak hides a thing from every team that does not detect it, with fog or without.
namespace quarters::outpost {

// Keeps `Thing::hidden_from`, a few times a second.
void update_cloaks(World& world);

}  // namespace quarters::outpost
