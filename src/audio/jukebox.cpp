#include "audio/jukebox.hpp"

#include <map>

namespace quarters::audio {

void Jukebox::play(const Sound& sound, host::Playback playback) {
  if (!speaker_ || volume_ == 0) return;
  playback.volume *= volume_;
  // Never freed: a speaker may still be playing one on its own thread when the program ends.
  static auto& clips = *new std::map<const Sound*, host::Clip>;
  const auto [known, is_new] = clips.try_emplace(&sound);
  if (is_new) known->second = synthesise(sound);
  speaker_->play(known->second, playback);
}

}  // namespace quarters::audio
