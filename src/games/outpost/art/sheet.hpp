#pragma once

#include "games/outpost/art/models.hpp"
#include "games/outpost/sim/state.hpp"
#include "gfx/canvas.hpp"

// The sprite sheet. Each picture is baked into the canvas's atlas when it is first drawn at a size.
namespace quarters::outpost {

// Which picture of which kind.
struct Look {
  KindId kind{};
  int livery = nobody;
  art::Pose pose;
  // Of a building's construction, or of what is left of a resource.
  int stage = art::finished_stage;
  int variant = 0;
  bool wrecked = false;
};

// `time` is in ticks.
Look look_of(const Thing& thing, int livery, double time);

// The canvas draws on the stage.
void draw_body(gfx::Canvas& canvas, const Look& look, Vec2 place, gfx::Color tint = gfx::white);
void draw_shadow(gfx::Canvas& canvas, const Look& look, Vec2 place);

// Fills the area, in any units.
void draw_portrait(gfx::Canvas& canvas, KindId kind, int livery, const Rect& area,
                   gfx::Color tint = gfx::white);

// The part of the stage that the picture of a thing at this place fills, near enough to point at.
Rect silhouette(const Kind& kind, Vec2 place);

}  // namespace quarters::outpost
