#pragma once

#include <string_view>

namespace quarters::boards {

// Whether a setup of outpost is a map, mission or mod that comes with the game. Another name, seed or text
// makes it no one's own, nor do other players on a map.
bool is_built_in_outpost(std::string_view setup);

}  // namespace quarters::boards
