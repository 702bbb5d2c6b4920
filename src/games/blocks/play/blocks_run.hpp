#pragma once

#include "games/blocks/bot/bot.hpp"
#include "runner/run_of.hpp"

namespace quarters::blocks {

using BlocksRun = RunOf<Sim, Bot>;

}  // namespace quarters::blocks
