#pragma once

#include "cabinet/screen.hpp"

namespace quarters::blocks {

std::unique_ptr<Screen> modes_screen(Arcade& arcade);
std::unique_ptr<Screen> opponents_screen(Arcade& arcade);
std::unique_ptr<Screen> puzzles_screen(Arcade& arcade);
std::unique_ptr<Screen> handling_screen(Arcade& arcade);
std::unique_ptr<Screen> themes_screen(Arcade& arcade);

}  // namespace quarters::blocks
