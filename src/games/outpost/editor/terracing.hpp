#pragma once

#include "games/outpost/editor/map.hpp"
#include "games/outpost/editor/symmetry.hpp"

namespace quarters::outpost::editor {

// Lays rock along the edges that have come or moved since the map had the heights `before`, and clears it
// from those that have gone. Ramps elsewhere stay open.
void lay_cliffs(Map& map, const std::vector<std::string>& before);

// Between tiles of different heights, builds an even slope with rock on its flanks. Otherwise it opens any
// cliff that it touches. Returns whether there was a change of height to work on.
bool cut_ramp(Map& map, Symmetry symmetry, Cell from, Cell to, int width);

}  // namespace quarters::outpost::editor
