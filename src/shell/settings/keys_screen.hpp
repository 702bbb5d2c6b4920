#pragma once

#include "cabinet/cabinet.hpp"
#include "shell/app.hpp"

namespace quarters::shell {

// Lists a game's actions with their keys, to be rebound.
std::unique_ptr<Screen> keys_screen(App& app, const Cabinet& game);

}  // namespace quarters::shell
