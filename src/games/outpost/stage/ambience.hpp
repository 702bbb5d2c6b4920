#pragma once

#include "games/outpost/art/dabs.hpp"
#include "games/outpost/stage/scene.hpp"

// Effects that follow from what a thing is and does: fires, vapour, lamps and beams. They keep no state, so
// they are right at once after a jump of the camera or of a replay.
namespace quarters::outpost::staging {

void draw_ground_ambience(gfx::Canvas& canvas, const Dabs& dabs, const Scene& scene);
// Of what stands on tiles. It goes under the flyers, and that of units over them.
void draw_air_ambience(const Dabs& dabs, const Scene& scene);
void draw_unit_ambience(const Dabs& dabs, const Scene& scene);
// The canvas must add.
void draw_light_ambience(const Dabs& dabs, const Scene& scene);

}  // namespace quarters::outpost::staging
