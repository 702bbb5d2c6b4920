#pragma once

#include "core/random.hpp"
#include "games/outpost/bot/mix.hpp"

namespace quarters::outpost::opponent {

// Builds, trains and researches, the most pressing first. See `Buyer` for `tried`.
void spend_income(Thought& thought, Edges& edges, Shunned& tried, Random& random);

}  // namespace quarters::outpost::opponent
