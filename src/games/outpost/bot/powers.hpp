#pragma once

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// Uses each ability of its units and buildings where it would do enough good, judging by its figures alone.
// `unsearched` is a place that the hunt would like to see.
void use_abilities(Thought& thought, std::optional<Vec2> unsearched);

}  // namespace quarters::outpost::opponent
