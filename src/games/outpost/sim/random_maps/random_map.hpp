#pragma once

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// A fair map with a start for each of 1 to 8 players: a human, and the rest `normal`. Version 1's is flat.
// Either has the kinds of today's table.
Setup random_map(std::int64_t seed, int players, int version = game_info.version);

}  // namespace quarters::outpost
