#pragma once

#include "games/outpost/sim/obey.hpp"

namespace quarters::outpost {

// Carries out a command whose verb `is_for_building`, or refuses it and changes nothing.
Verdict order_building(World& world, int player, const Command& command);

}  // namespace quarters::outpost
