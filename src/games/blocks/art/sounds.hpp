#pragma once

#include "audio/jukebox.hpp"
#include "games/blocks/sim/event.hpp"

namespace quarters::blocks {

// `from` is the loudness and the side of the well in which it happened.
void sound_event(audio::Jukebox& sounds, const Event& event, host::Playback from = {});

extern const audio::Sound ready_sound;
extern const audio::Sound go_sound;
extern const audio::Sound threat_sound;
extern const audio::Sound aim_sound;
extern const audio::Sound rival_out_sound;
extern const audio::Sound knockout_sound;
extern const audio::Sound growth_sound;
extern const audio::Sound sudden_death_sound;
extern const audio::Sound undo_sound;
extern const audio::Sound hint_sound;

}  // namespace quarters::blocks
