#pragma once

#include "cabinet/cabinet.hpp"

namespace quarters::outpost {

// The tutorial and the missions, each with its map and its best score. Any of them can be played.
std::unique_ptr<Screen> missions_screen(AppServices& services);

}  // namespace quarters::outpost
