#pragma once

#include <optional>
#include <vector>

#include "games/flap/sim/sim.hpp"

namespace quarters::flap {

// The bird's whole motion, from what is seen of it and the memory of the last flap.
Flight flight_in(const Sight& sight, Rules rules, int ticks_since_flap);

// A way past every pipe in sight that keeps `clearance` pixels from them and `fair_flap_interval` ticks
// between flaps: the ticks to wait before each flap, last first.
std::optional<std::vector<int>> plan_flaps(const Sight& sight, Rules rules, int ticks_since_flap,
                                           double clearance);

}  // namespace quarters::flap
