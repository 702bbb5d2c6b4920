#pragma once

#include "games/outpost/sim/obey.hpp"

namespace quarters::outpost {

// The `use` command. All the users take an ability that is on themselves, and a leap. Of any other, one does.
Verdict order_use(World& world, int player, const Command& command);

}  // namespace quarters::outpost
