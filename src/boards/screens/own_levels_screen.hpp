#pragma once

#include "boards/screens/access.hpp"

namespace quarters::boards {

// Lists what the editors have saved, each to publish.
std::unique_ptr<Screen> own_levels_screen(Access& access);

}  // namespace quarters::boards
