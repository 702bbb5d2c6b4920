#pragma once

#include "games/outpost/stage/scene.hpp"

// What is drawn in the world but is not of it. The canvas draws on the stage.
namespace quarters::outpost::staging {

// Rings round what is selected, its range, and the sites that builders are on their way to.
void draw_ground_signs(gfx::Canvas& canvas, Sheet& sheet, const Scene& scene);
// Bars, the marks of allies and enemies, and rally points.
void draw_air_signs(gfx::Canvas& canvas, const Scene& scene);

}  // namespace quarters::outpost::staging
