#pragma once

#include <string>

#include "audio/synth.hpp"
#include "core/fields.hpp"

namespace quarters::audio {

Names names_of(Wave tag);

// An instrument, and what it plays. Its bars repeat until the tune ends.
//
// A bar is words of equal length: a note such as "F#4" or "Bb3"; "1" to "4" for that note of the bar's chord;
// "*" for the whole chord; "x" for a drum's `pitch`; "-" to hold; and "." to rest.
struct Part {
  Wave wave = Wave::triangle;
  double volume = 0.1;
  double attack = 0.005;
  // How many times its written length a note takes to die away.
  double ring = 1.5;
  // Moves the notes of chords.
  int octave = 0;
  double pitch = 0;
  double to_pitch = 0;
  // How loudly a note comes back, a dotted beat later.
  double echo = 0;
  std::vector<std::string> bars;

  void describe(Fields& fields);
};

// A piece of music in four beats to a bar, as in content/music/.
struct Tune {
  double beats_a_minute = 120;
  // Each bar has one chord, such as "C3 E3 G3".
  std::vector<std::string> chords;
  std::vector<Part> parts;

  double bar_seconds() const { return 240 / beats_a_minute; }
  // What a part plays in a bar. Delays count from the start of the tune.
  Sound tones(const Part& part, std::size_t bar) const;
  void describe(Fields& fields);
};

}  // namespace quarters::audio
