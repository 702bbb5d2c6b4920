#pragma once

#include "shell/app.hpp"

namespace quarters::shell {

// Runs to a tick and stands there, looking as it would have in play.
std::unique_ptr<Screen> still_screen(App& app, std::unique_ptr<Run> run, int tick);

}  // namespace quarters::shell
