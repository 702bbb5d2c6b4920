#pragma once

#include "games/outpost/sim/world.hpp"

// The JSON view. docs/programs/outpost.md lists its fields.
namespace quarters::outpost {

void show_world(Fields& fields, const World& world, ViewRequest request);

}  // namespace quarters::outpost
