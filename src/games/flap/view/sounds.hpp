#pragma once

#include "audio/synth.hpp"

namespace quarters::flap {

extern const audio::Sound flap_sound;
extern const audio::Sound score_sound;
extern const audio::Sound hit_sound;
extern const audio::Sound thud_sound;
extern const audio::Sound medal_sound;
extern const audio::Sound new_best_sound;
extern const audio::Sound rewind_sound;

}  // namespace quarters::flap
