#include "audio/synth.hpp"

#include "core/random.hpp"
#include "core/trig.hpp"

namespace quarters::audio {
namespace {

double shape_of(Wave wave, double phase, Random& random) {
  switch (wave) {
    case Wave::sine: return std::sin(2 * pi * phase);
    case Wave::triangle: return 4 * std::abs(phase - 0.5) - 1;
    case Wave::square: return phase < 0.5 ? 0.6 : -0.6;
    case Wave::saw: return 1.6 * phase - 0.8;
    case Wave::noise: return random.real(-1.5, 1.5);
  }
  return 0;
}

void add_tone(host::Clip& clip, const Tone& tone) {
  const auto first = static_cast<std::size_t>(tone.delay * host::sample_rate);
  const auto count = static_cast<std::size_t>(tone.seconds * host::sample_rate);
  clip.resize(std::max(clip.size(), first + count));

  const double slide =
      tone.to_pitch > 0 ? std::pow(tone.to_pitch / tone.pitch, 1.0 / static_cast<double>(count)) : 1;
  Random random;
  double pitch = tone.pitch;
  double phase = 0;
  double filtered = 0;
  for (std::size_t i = 0; i < count; ++i, pitch *= slide) {
    const double time = static_cast<double>(i) / host::sample_rate;
    const double rest = 1 - time / tone.seconds;
    phase = std::fmod(phase + pitch / host::sample_rate, 1);
    // The filter also takes the fizz off squares and saws.
    const double edge = tone.wave == Wave::noise ? pitch : 5 * pitch;
    filtered += (shape_of(tone.wave, phase, random) - filtered) * saturate(2 * pi * edge / host::sample_rate);
    clip[first + i] +=
        static_cast<float>(filtered * tone.volume * saturate(time / tone.attack) * rest * rest);
  }
}

}  // namespace

host::Clip synthesise(const Sound& sound) {
  host::Clip clip;
  for (const Tone& tone : sound) add_tone(clip, tone);
  return clip;
}

}  // namespace quarters::audio
