#pragma once

#include "core/random.hpp"
#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// Builds, trains and researches, the most pressing first; what it cannot pay for yet it saves for. Each site
// goes into `tried`, so that one where the worker fails is not chosen again at once.
void spend_income(Thought& thought, Shunned& tried, Random& random);

}  // namespace quarters::outpost::opponent
