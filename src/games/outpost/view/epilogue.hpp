#pragma once

#include "cabinet/game_view.hpp"
#include "games/outpost/control/run.hpp"
#include "games/outpost/hud/debrief.hpp"

namespace quarters::outpost {

// The figures and graphs of the results, and the mission that comes next. It draws from the run.
Epilogue epilogue_of(const OutpostRun& run, int seat, const ui::Texts& texts, DebriefPage& page);

}  // namespace quarters::outpost
