#pragma once

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// A fair map with a start for each of 1 to 8 players: a human, and the rest `normal`.
Setup random_map(std::int64_t seed, int players);

}  // namespace quarters::outpost
