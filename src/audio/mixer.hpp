#pragma once

#include <span>

#include "host/host.hpp"

namespace quarters::audio {

// Sums the clips that are playing, for a platform that takes one stream of samples.
class Mixer {
 public:
  void play(const host::Clip& clip, host::Playback playback);
  void loop(const host::Clip* clip, double volume);
  // Left and right in turn.
  void fill(std::span<float> samples);

 private:
  struct Voice {
    const host::Clip* clip;
    host::Playback playback;
    double position = 0;
  };

  std::vector<Voice> voices_;
  const host::Clip* looped_ = nullptr;
  float loop_volume_ = 0;
  std::size_t loop_position_ = 0;
};

}  // namespace quarters::audio
