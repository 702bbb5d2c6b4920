#pragma once

#include "gfx/draw_list.hpp"

namespace quarters::gfx {

// Paints a frame on the processor as a graphics card would, for screenshots and tests.
Image rasterise(const DrawList& list);

}  // namespace quarters::gfx
