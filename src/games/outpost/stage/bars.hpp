#pragma once

#include "games/outpost/stage/scene.hpp"

namespace quarters::outpost::staging {

// What stands over each thing: its bars, its passengers, its side's badge and a hero's rank.
void draw_bars(gfx::Canvas& canvas, const Scene& scene);

}  // namespace quarters::outpost::staging
