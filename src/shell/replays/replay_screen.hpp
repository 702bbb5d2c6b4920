#pragma once

#include "shell/app.hpp"

namespace quarters::shell {

// Shows, from its start, a replay that has just been played through.
std::unique_ptr<Screen> replay_screen(App& app, std::unique_ptr<Run> run);

}  // namespace quarters::shell
