#pragma once

#include <optional>

#include "core/random.hpp"
#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// Where to put a building, by what the bot knows: a base at the best free field, a refinery on a geyser at a
// base, a bunker where the soldiers wait, a turret by the miners, and the rest round home with lanes between.
std::optional<Vec2> choose_site(const Thought& thought, const Kind& kind, const Shunned& tried,
                                Random& random);

// Whether there is enough there to pay for a base, a way to it, and no enemy known to be near.
bool is_worth_settling(const Thought& thought, const Field& field);

}  // namespace quarters::outpost::opponent
