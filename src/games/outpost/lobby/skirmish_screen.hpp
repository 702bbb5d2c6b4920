#pragma once

#include "cabinet/cabinet.hpp"

namespace quarters::outpost {

// Chooses a map, its players and their factions, the rules, the seed and the pathfinding, and plays them or
// hands them to the game's editor. It opens as it was last left.
std::unique_ptr<Screen> skirmish_screen(AppServices& services, const Cabinet& game);

}  // namespace quarters::outpost
