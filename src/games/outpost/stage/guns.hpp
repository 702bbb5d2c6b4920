#pragma once

#include "audio/synth.hpp"
#include "games/outpost/sim/event.hpp"
#include "games/outpost/stage/fireworks.hpp"

namespace quarters::outpost::staging {

// The rules deal damage at once, so every shot lands within a fifth of a second. Its points are on the stage.
struct Shot {
  Vec2 from;
  Vec2 to;
  // Under `to`.
  Vec2 ground;
  double splash = 0;
};

// How one sort of weapon looks and sounds.
struct Gun {
  void (*fire)(Fireworks&, const Shot&);
  void (*land)(Fireworks&, const Shot&);
  const audio::Sound* sound;
};

// By what the weapon does and what its bearer is made of, so that a new row of the table has one.
const Gun& gun_for(const Event& shot);

}  // namespace quarters::outpost::staging
