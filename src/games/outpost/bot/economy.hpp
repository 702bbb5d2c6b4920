#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/outpost/bot/survey.hpp"
#include "games/outpost/bot/temper.hpp"

namespace quarters::outpost {

// Adds the commands that keep workers mining, put up buildings and train units.
void run_economy(const Survey& survey, const Temper& temper, Random& random, std::vector<Command>& commands);

}  // namespace quarters::outpost
