#pragma once

#include "cabinet/screen.hpp"

namespace quarters::tether {

// Every built-in level, by world, with its medals and best time.
std::unique_ptr<Screen> level_map(AppServices& services);

}  // namespace quarters::tether
