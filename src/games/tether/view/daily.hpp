#pragma once

#include "games/tether/sim/setup.hpp"

namespace quarters::tether {

// A maze with a locked door and moving shapes, the same for a seed on every platform. The solver has won it,
// and its medals come from the solver's time.
Setup daily_level(std::int64_t seed);

}  // namespace quarters::tether
