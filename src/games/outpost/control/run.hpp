#pragma once

#include "games/outpost/bot/bot.hpp"
#include "games/outpost/sim/sim.hpp"
#include "runner/run_of.hpp"

namespace quarters::outpost {

using OutpostRun = RunOf<Sim, Bot>;

}  // namespace quarters::outpost
