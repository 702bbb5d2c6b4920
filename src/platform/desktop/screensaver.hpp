#pragma once

#include "cabinet/screen.hpp"

namespace quarters::desktop {

// Holds the screensaver off only while the screen shows a game in motion, which may be played by a pad or
// just watched.
void follow_with_screensaver(const Screen& screen);

}  // namespace quarters::desktop
