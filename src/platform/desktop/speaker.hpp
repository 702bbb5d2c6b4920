#pragma once

#include "audio/mixer.hpp"
#include "platform/desktop/sdl.hpp"

namespace quarters::desktop {

// Silent until it is opened, and on a machine with no sound.
class Speaker final : public host::Speaker {
 public:
  ~Speaker() override;

  void open();
  // Closes the device until there is something to play, since its thread works on through silence.
  void rest();
  void play(const host::Clip& clip, host::Playback playback) override;
  void loop(const host::Clip* clip, double volume) override;

 private:
  audio::Mixer mixer_;
  SDL_AudioDeviceID device_ = 0;
  bool is_resting_ = false;
};

}  // namespace quarters::desktop
