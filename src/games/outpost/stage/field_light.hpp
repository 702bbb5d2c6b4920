#pragma once

#include "games/outpost/art/dabs.hpp"
#include "games/outpost/stage/scene.hpp"

// The fields that are not moss, and the exact edge of every field.
namespace quarters::outpost::staging {

// A faint light round each finished source that is not alive. It is stronger where the edges show.
void draw_field_light(gfx::Canvas& canvas, const Dabs& dabs, const Scene& scene);
// A dashed line round the fields of the viewer's team, while the scene `shows_fields`.
void draw_field_edges(gfx::Canvas& canvas, const Scene& scene);

struct Rim {
  Vec2 centre;
  double radius = 0;
  gfx::Color color;
  bool is_dashed = false;
};
// The part of it that lies on the map, and on none of the sources' fields.
void draw_rim(gfx::Canvas& canvas, const Terrain& terrain, std::span<const Thing* const> sources,
              const Rim& rim);

}  // namespace quarters::outpost::staging
