#pragma once

#include "cabinet/cabinet.hpp"

namespace quarters::outpost {

// The missions, campaign by campaign, each with its map and what has been won. Any of them can be played.
std::unique_ptr<Screen> missions_screen(AppServices& services);

}  // namespace quarters::outpost
