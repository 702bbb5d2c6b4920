#pragma once

#include <functional>

#include "shell/app.hpp"

namespace quarters::desktop {

// Opens a window and runs the program in it until it is closed. `begin` may open a game first.
void run_window(const shell::Options& options, const std::function<void(shell::App&)>& begin);

}  // namespace quarters::desktop
