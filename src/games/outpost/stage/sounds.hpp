#pragma once

#include "audio/synth.hpp"

namespace quarters::outpost::sounds {

extern const audio::Sound select;
extern const audio::Sound move;
extern const audio::Sound attack;
extern const audio::Sound work;
extern const audio::Sound shot;
extern const audio::Sound drill;
extern const audio::Sound chip;
extern const audio::Sound delivery;
extern const audio::Sound ground_broken;
extern const audio::Sound finished;
extern const audio::Sound trained;
extern const audio::Sound researched;
extern const audio::Sound fall;
extern const audio::Sound explosion;
extern const audio::Sound alarm;

}  // namespace quarters::outpost::sounds
