#include "platform/desktop/speaker.hpp"

#include <utility>

namespace quarters::desktop {

void Speaker::open() {
  is_resting_ = false;
  if (SDL_WasInit(SDL_INIT_AUDIO) == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  const auto fill = [](void* mixer, Uint8* bytes, int size) {
    static_cast<audio::Mixer*>(mixer)->fill(
        {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
  };
  const SDL_AudioSpec wanted{.freq = host::sample_rate,
                             .format = AUDIO_F32SYS,
                             .channels = 2,
                             .samples = 512,
                             .callback = fill,
                             .userdata = &mixer_};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

void Speaker::rest() {
  if (device_ == 0) return;
  SDL_CloseAudioDevice(std::exchange(device_, 0));
  is_resting_ = true;
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(const host::Clip& clip, host::Playback playback) {
  if (is_resting_) open();
  if (device_ == 0) return;
  SDL_LockAudioDevice(device_);
  mixer_.play(clip, playback);
  SDL_UnlockAudioDevice(device_);
}

void Speaker::loop(const host::Clip* clip, double volume) {
  if (is_resting_ && clip && volume > 0) open();
  // Before the device is open there is nothing to lock, and the mixer remembers.
  if (device_ != 0) SDL_LockAudioDevice(device_);
  mixer_.loop(clip, volume);
  if (device_ != 0) SDL_UnlockAudioDevice(device_);
}

}  // namespace quarters::desktop
