#pragma once

#include "core/tool.hpp"

namespace quarters::outpost {

// `quarters path [MAP] SCEN [--method M]`: the game's pathfinder on Moving AI files.
Tool path_tool();

}  // namespace quarters::outpost
