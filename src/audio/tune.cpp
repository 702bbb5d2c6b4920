#include "audio/tune.hpp"

#include <stdexcept>

#include "core/text.hpp"

namespace quarters::audio {
namespace {

double hertz_of(std::string_view note) {
  const std::size_t degree = std::string_view("C D EF G A B").find(note.at(0));
  if (degree == std::string_view::npos) throw std::logic_error("not a note: " + std::string(note));
  const int accidental = note.at(1) == '#' ? 1 : note.at(1) == 'b' ? -1 : 0;
  const int semitones_above_a4 = static_cast<int>(degree) + accidental + 12 * (note.back() - '4') - 9;
  return 440 * std::exp2(semitones_above_a4 / 12.0);
}

std::vector<double> pitches_of(std::string_view word, const Part& part, const std::string& chord) {
  if (word == "." || word == "-") return {};
  if (word == "x") return {part.pitch};
  if (word.size() > 1) return {hertz_of(word)};
  std::vector<double> all;
  for (const std::string_view note : split_words(chord))
    all.push_back(std::ldexp(hertz_of(note), part.octave));
  return word == "*" ? all : std::vector{all.at(static_cast<std::size_t>(word[0] - '1'))};
}

}  // namespace

Names names_of(Wave /*tag*/) {
  static constexpr std::array<std::string_view, 5> names{"sine", "triangle", "square", "saw", "noise"};
  return names;
}

void Part::describe(Fields& fields) {
  fields.required("wave", wave);
  fields.required("volume", volume);
  fields.optional("attack", attack);
  fields.optional("ring", ring);
  fields.optional("octave", octave);
  fields.optional("pitch", pitch);
  fields.optional("to_pitch", to_pitch);
  fields.optional("echo", echo);
  fields.required("bars", bars);
}

void Tune::describe(Fields& fields) {
  fields.required("beats_a_minute", beats_a_minute);
  fields.required("chords", chords);
  fields.required("parts", parts);
}

Sound Tune::tones(const Part& part, std::size_t bar) const {
  const std::vector<std::string_view> words = split_words(part.bars[bar % part.bars.size()]);
  const double step = bar_seconds() / static_cast<double>(words.size());
  Sound sound;
  for (std::size_t at = 0; at < words.size(); ++at) {
    std::size_t steps = 1;
    while (at + steps < words.size() && words[at + steps] == "-") ++steps;
    for (const double pitch : pitches_of(words[at], part, chords[bar])) {
      sound.push_back({.wave = part.wave,
                       .pitch = pitch,
                       .to_pitch = part.to_pitch,
                       .seconds = step * static_cast<double>(steps) * part.ring,
                       .volume = part.volume,
                       .delay = bar_seconds() * static_cast<double>(bar) + step * static_cast<double>(at),
                       .attack = part.attack});
    }
  }
  return sound;
}

}  // namespace quarters::audio
