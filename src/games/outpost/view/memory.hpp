#pragma once

#include "games/outpost/hud/controls.hpp"

// What a save keeps besides the game: groups, marked places, the selection, the camera and the speed.
namespace quarters::outpost {

std::string memory_of(const Controls& controls);

// Throws an InputError, and changes nothing, if the text is bad. Things that the player does not know of are
// left out, and the rest is brought within what the map and the controls allow.
void recall_memory(std::string_view text, const Controls& controls);

}  // namespace quarters::outpost
