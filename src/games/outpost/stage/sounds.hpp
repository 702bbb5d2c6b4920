#pragma once

#include "audio/synth.hpp"

namespace quarters::outpost::sounds {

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
extern const audio::Sound researched;
extern const audio::Sound fall;
extern const audio::Sound wreck;
extern const audio::Sound explosion;
extern const audio::Sound alarm;
extern const audio::Sound call;
extern const audio::Sound marksman;
extern const audio::Sound autocannon;
extern const audio::Sound bazooka;
extern const audio::Sound thud;
extern const audio::Sound crumble;
extern const audio::Sound hurry;
extern const audio::Sound vanish;
extern const audio::Sound reappear;
extern const audio::Sound jam;
extern const audio::Sound scan;
extern const audio::Sound promoted;

// The bloom's are wet and woody.
extern const audio::Sound bite;
extern const audio::Sound maul;
extern const audio::Sound spit;
extern const audio::Sound dart;
extern const audio::Sound thorns;
extern const audio::Sound seed;
extern const audio::Sound burst;
extern const audio::Sound squelch;
extern const audio::Sound rot;
extern const audio::Sound sprout;
extern const audio::Sound hatching;
extern const audio::Sound digging;
extern const audio::Sound gulp;
extern const audio::Sound creak;

// The vigil's are of bells and glass.
extern const audio::Sound zap;
extern const audio::Sound blade;
extern const audio::Sound lance;
extern const audio::Sound ray;
extern const audio::Sound great_beam;
extern const audio::Sound arc;
extern const audio::Sound shield;
extern const audio::Sound shatter;
extern const audio::Sound toll;
extern const audio::Sound assemble;
extern const audio::Sound summon;
extern const audio::Sound leap;
extern const audio::Sound blaze;
extern const audio::Sound stillness;

}  // namespace quarters::outpost::sounds
