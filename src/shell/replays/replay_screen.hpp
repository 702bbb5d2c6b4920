#pragma once

#include "shell/app.hpp"

namespace quarters::shell {

// Shows a replay that has just been played through. Its player began after `waited` ticks. Their name may
// be empty.
std::unique_ptr<Screen> replay_screen(App& app, std::unique_ptr<Run> run, int waited,
                                      std::string players_name);

}  // namespace quarters::shell
