#pragma once

#include "audio/synth.hpp"
#include "games/outpost/sim/event.hpp"
#include "games/outpost/stage/fireworks.hpp"

namespace quarters::outpost::staging {

// Beyond this `Stage::Frame::distance`, sparks and tracers would be less than a pixel.
inline constexpr double furthest_fine_effects = 2.5;

// Shows a shot or a unit's death by a stroke or two that can be seen from there. Returns its sound, if it has
// one.
const audio::Sound* show_from_afar(Fireworks& fireworks, const Event& event, double distance);

}  // namespace quarters::outpost::staging
