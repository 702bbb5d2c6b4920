#pragma once

#include "games/outpost/hud/controls.hpp"

namespace quarters::outpost {

// How far the users of an ability reach, and what it would cover where it is aimed. Draws on the screen.
void draw_reticle(gfx::Canvas& canvas, const Controls& controls, const Ability& ability,
                  const std::optional<Aim>& aim, double blend);

}  // namespace quarters::outpost
