#pragma once

#include "audio/synth.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/stage/fireworks.hpp"

namespace quarters::outpost::staging {

// Shows a shot as its weapon fires it, and returns its sound. Of a shooter that is not seen, only the hit
// shows.
const audio::Sound& show_shot(Fireworks& fireworks, const Sim& sim, const Event& shot, bool shooter_is_seen);

// Where the end of a unit's gun or tool is on the stage.
Vec2 muzzle_point(const Thing& unit, Vec2 place);

}  // namespace quarters::outpost::staging
