#pragma once

#include "cabinet/screen.hpp"

namespace quarters::outpost {

// Chooses a big battle's size and factions, and plays it. It opens as it was last left.
std::unique_ptr<Screen> battle_screen(AppServices& services);

}  // namespace quarters::outpost
