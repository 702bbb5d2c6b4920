#pragma once

#include "games/outpost/hud/controls.hpp"

namespace quarters::outpost {

// A building where it would stand, over its tiles, with the reason in words if it cannot. Without an aim,
// only the geysers or the field that it could stand on are marked. Draws on the screen.
void draw_ghost(gfx::Canvas& canvas, const Controls& controls, const Kind& kind,
                const std::optional<Aim>& aim);

}  // namespace quarters::outpost
