#pragma once

#include "games/outpost/hud/controls.hpp"

namespace quarters::outpost {

// The places in the world that one's team has pinged, each with who did. Draws on the screen, over the fog.
void draw_team_pings(gfx::Canvas& canvas, const Controls& controls);

}  // namespace quarters::outpost
