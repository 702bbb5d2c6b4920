#pragma once

#include "audio/synth.hpp"

namespace quarters::audio {

// Plays sounds, synthesising each the first time. Without a speaker it is silent.
class Jukebox {
 public:
  Jukebox() = default;
  explicit Jukebox(host::Speaker& speaker) : speaker_(&speaker) {}

  // A sound is known by its address, so it must be a static constant.
  void play(const Sound& sound, host::Playback playback = {});
  void play(Sound&& sound, host::Playback playback = {}) = delete;

  // The volume goes from 0 to 1.
  void set_volume(double volume) { volume_ = volume; }

 private:
  host::Speaker* speaker_ = nullptr;
  double volume_ = 1;
};

}  // namespace quarters::audio
