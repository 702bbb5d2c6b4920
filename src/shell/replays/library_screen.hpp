#pragma once

#include "cabinet/cabinet.hpp"
#include "runner/library.hpp"
#include "shell/app.hpp"

namespace quarters::shell {

// Lists a game's recent runs, its bests and its saves.
std::unique_ptr<Screen> library_screen(App& app, const Cabinet& game, Shelf shelf = Shelf::recent);

}  // namespace quarters::shell
