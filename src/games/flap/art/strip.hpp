#pragma once

#include "core/random.hpp"
#include "gfx/canvas.hpp"

namespace quarters::flap {

// Calls `draw(x, random)` for each place in sight on a strip that repeats every `spacing` and has moved by
// `shift`. The random numbers are the same for a place every time.
template <class Draw>
void along_strip(const gfx::Canvas& canvas, double shift, double spacing, int salt, Draw draw) {
  const Rect seen = canvas.visible();
  for (int place = floor_to_int((seen.x + shift) / spacing) - 2;
       place * spacing - shift < seen.right() + 2 * spacing; ++place) {
    Random random(place * 32 + salt);
    draw(place * spacing - shift, random);
  }
}

}  // namespace quarters::flap
