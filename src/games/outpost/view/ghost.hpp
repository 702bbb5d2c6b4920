#pragma once

#include "games/outpost/sim/sim.hpp"
#include "games/outpost/view/camera.hpp"
#include "ui/texts.hpp"

namespace quarters::outpost {

// A building where it would stand, over its tiles, with the reason in words if it cannot. Draws on the
// screen.
void draw_ghost(gfx::Canvas& canvas, const Camera& camera, const Sim& sim, const ui::Texts& texts,
                const Kind& kind, Vec2 place);

// Why the viewer cannot build there, naming what is in the way. Empty if it can.
std::string objection(const Sim& sim, const ui::Texts& texts, const Kind& kind, Vec2 place);

}  // namespace quarters::outpost
