#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/geometry.hpp"

namespace quarters::audio {

void Mixer::play(const host::Clip& clip, host::Playback playback) {
  constexpr std::size_t most_voices = 32;
  if (voices_.size() == most_voices) voices_.erase(voices_.begin());
  voices_.push_back({&clip, playback});
}

void Mixer::loop(const host::Clip* clip, double volume) {
  if (std::exchange(looped_, clip) != clip) loop_position_ = 0;
  loop_volume_ = static_cast<float>(volume);
}

void Mixer::fill(std::span<float> samples) {
  std::fill(samples.begin(), samples.end(), 0.0F);
  for (std::size_t i = 0; looped_ && i + 1 < samples.size(); i += 2) {
    samples[i] = samples[i + 1] = loop_volume_ * (*looped_)[loop_position_];
    loop_position_ = (loop_position_ + 1) % looped_->size();
  }
  const auto has_ended = [](const Voice& voice) {
    return voice.position + 1 >= static_cast<double>(voice.clip->size());
  };
  for (Voice& voice : voices_) {
    const auto [volume, pan, pitch] = voice.playback;
    for (std::size_t i = 0; i + 1 < samples.size() && !has_ended(voice); i += 2, voice.position += pitch) {
      const auto at = static_cast<std::size_t>(voice.position);
      const double sample =
          volume * mix((*voice.clip)[at], (*voice.clip)[at + 1], voice.position - static_cast<double>(at));
      samples[i] += static_cast<float>(sample * std::min(1.0, 1 - pan));
      samples[i + 1] += static_cast<float>(sample * std::min(1.0, 1 + pan));
    }
  }
  std::erase_if(voices_, has_ended);
  // A crowd of sounds is squeezed rather than clipped.
  for (float& sample : samples) sample = std::tanh(sample);
}

}  // namespace quarters::audio
