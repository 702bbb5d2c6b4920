#pragma once

#include <string>

#include "host/host.hpp"

namespace quarters::audio {

// Loops content/music/<name>.json, or nothing if the name is empty. Call it in every frame: each call
// synthesises a little, and the music begins once there is all of it.
void play_music(host::Speaker& speaker, const std::string& name, double volume);

}  // namespace quarters::audio
