#pragma once

#include "audio/synth.hpp"

namespace quarters::tether {

extern const audio::Sound take_sound;
extern const audio::Sound spark_sound;
extern const audio::Sound touch_sound;
extern const audio::Sound pickup_sound;
extern const audio::Sound win_sound;

}  // namespace quarters::tether
