#pragma once

#include "gfx/color.hpp"

namespace quarters::terminal {

// The number of the nearest colour in a terminal that has so many: 8 or 16, 256, or every one.
int nearest_color(gfx::Color color, int colors);

}  // namespace quarters::terminal
