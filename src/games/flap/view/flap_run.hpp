#pragma once

#include "games/flap/bot/bot.hpp"
#include "runner/run_of.hpp"

namespace quarters::flap {

using FlapRun = RunOf<Sim, Bot>;

}  // namespace quarters::flap
