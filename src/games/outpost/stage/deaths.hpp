#pragma once

#include "audio/synth.hpp"
#include "games/outpost/sim/event.hpp"
#include "games/outpost/stage/fireworks.hpp"

namespace quarters::outpost::staging {

// How long a dead flyer takes to reach the ground.
inline constexpr double fall_seconds = 0.55;

// Shows a death as suits what the thing is made of, and returns its sound. `color` is its owner's.
const audio::Sound& show_death(Fireworks& fireworks, const Event& death, gfx::Color color);

// The part of the stage that a thing stands on.
Rect ground_of(const Kind& kind, Vec2 place);

}  // namespace quarters::outpost::staging
