#pragma once

#include <span>

#include "games/outpost/sim/sim.hpp"

namespace quarters::outpost {

// The unit's orders as they will be once its player's `delayed` commands have acted, if the rules take them.
std::vector<Order> expected_orders(const Thing& unit, std::span<const Command> delayed);

}  // namespace quarters::outpost
