#pragma once

#include "audio/synth.hpp"

namespace quarters::outpost::sounds {

extern const audio::Sound select;
extern const audio::Sound move;
extern const audio::Sound attack;
extern const audio::Sound work;
extern const audio::Sound shot;
extern const audio::Sound flame;
extern const audio::Sound grenade;
extern const audio::Sound cannon;
extern const audio::Sound siege;
extern const audio::Sound rocket;
extern const audio::Sound drill;
extern const audio::Sound weld;
extern const audio::Sound healing;
extern const audio::Sound servo;
extern const audio::Sound clamp;
extern const audio::Sound hatch;
extern const audio::Sound hiss;
extern const audio::Sound chip;
extern const audio::Sound delivery;
extern const audio::Sound ground_broken;
extern const audio::Sound finished;
extern const audio::Sound trained;
extern const audio::Sound researched;
extern const audio::Sound fall;
extern const audio::Sound wreck;
extern const audio::Sound explosion;
extern const audio::Sound alarm;
extern const audio::Sound call;

}  // namespace quarters::outpost::sounds
