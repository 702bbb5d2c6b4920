#pragma once

#include <vector>

#include "host/host.hpp"

namespace quarters::audio {

enum class Wave { sine, triangle, square, saw, noise };

// One note: it swells for `attack` seconds and then dies away, sliding from one pitch to another.
struct Tone {
  Wave wave = Wave::sine;
  // In hertz. For noise, the edge of a low-pass filter.
  double pitch = 440;
  // Zero keeps the pitch.
  double to_pitch = 0;
  double seconds = 0.15;
  double volume = 0.3;
  double delay = 0;
  double attack = 0.004;
};

using Sound = std::vector<Tone>;

host::Clip synthesise(const Sound& sound);

}  // namespace quarters::audio
