#pragma once

#include "cabinet/game_view.hpp"
#include "games/outpost/control/run.hpp"
#include "games/outpost/hud/debrief.hpp"

namespace quarters::outpost {

// The figures and graphs of the results, and the mission that comes next. It draws from the run.
Epilogue epilogue_of(const OutpostRun& run, int seat, const ui::Texts& texts, DebriefPage& page);

// A big battle is no mission, and nothing in it is mined or built.
void tell_of_battle(Epilogue& epilogue, const Setup& setup, const Viewpoint& viewpoint,
                    const ui::Texts& texts);

}  // namespace quarters::outpost
