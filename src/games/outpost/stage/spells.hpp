#pragma once

#include "audio/synth.hpp"
#include "games/outpost/stage/fireworks.hpp"
#include "games/outpost/stage/scene.hpp"

// How abilities show. Each is known by what it does, so a mod's abilities show too.
namespace quarters::outpost::staging {

// Shows the moment of use, and returns its sound. Of a user that is not seen, only the result shows.
// `target` is the kind that it was used on, if there is one.
const audio::Sound& show_use(Fireworks& fireworks, const Event& use, const Ability& ability,
                             bool user_is_seen, const Kind* target);

// What lingers over an area: under the things, and over them.
void draw_zones_on_ground(gfx::Canvas& canvas, const Dabs& dabs, const Scene& scene);
void draw_zones_in_air(const Dabs& dabs, const Scene& scene);
// What abilities have done to a thing.
void draw_spells_on(const Dabs& dabs, const Scene& scene, const Figure& figure);

}  // namespace quarters::outpost::staging
