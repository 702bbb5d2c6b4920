#pragma once

#include "audio/synth.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/stage/fireworks.hpp"

namespace quarters::outpost::staging {

// Shows a shot as its weapon fires it, and returns its sound. Of a shooter that is not seen, only the hit
// shows. `victim` is the kind that was hit, if that is known.
const audio::Sound& show_shot(Fireworks& fireworks, const Sim& sim, const Event& shot, bool shooter_is_seen,
                              const Kind* victim = nullptr);
// The same for a shot that goes on from one victim to the next.
void show_link(Fireworks& fireworks, const Event& link, bool start_is_seen, const Kind* victim);

// Where the end of a unit's gun or tool is on the stage, or the moving part of a building.
Vec2 muzzle_point(const Thing& thing, Vec2 place);
// Where the middle of a thing's body is on the stage. Without a kind, it is a soldier's.
Vec2 body_point(const Kind* kind, Vec2 place);

}  // namespace quarters::outpost::staging
