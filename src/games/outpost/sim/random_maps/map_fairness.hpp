#pragma once

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// Whether every headquarters reaches every other and every resource, and the walks from each, to its nearest
// patch, its second nearest and so on, and to its rivals, are within 5 % of those from any other. Those to
// geysers are within 10 %.
bool is_fair(const Setup& map);

}  // namespace quarters::outpost
