#pragma once

#include "cabinet/screen.hpp"

namespace quarters::blocks {

std::unique_ptr<Screen> modes_screen(AppServices& services);
std::unique_ptr<Screen> opponents_screen(AppServices& services);
std::unique_ptr<Screen> puzzles_screen(AppServices& services);
std::unique_ptr<Screen> training_screen(AppServices& services);
std::unique_ptr<Screen> handling_screen(AppServices& services);
std::unique_ptr<Screen> themes_screen(AppServices& services);

}  // namespace quarters::blocks
