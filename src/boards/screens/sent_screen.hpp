#pragma once

#include "boards/screens/access.hpp"

namespace quarters::boards {

// Lists what that server has from the player's key for it, to take back one thing or all.
std::unique_ptr<Screen> sent_screen(Access& access, std::string server);

}  // namespace quarters::boards
