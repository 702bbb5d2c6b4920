#include "audio/music.hpp"

#include <map>

#include "audio/tune.hpp"
#include "core/content.hpp"
#include "core/json.hpp"

namespace quarters::audio {
namespace {

std::size_t samples_in(double seconds) { return static_cast<std::size_t>(seconds * host::sample_rate); }

class Recording {
 public:
  explicit Recording(const std::string& file)
      : tune_(from_json<Tune>(content(file), file)),
        clip_(samples_in(tune_.bar_seconds() * static_cast<double>(tune_.chords.size()))) {}

  const host::Clip* finished() const {
    return bars_done_ == tune_.parts.size() * tune_.chords.size() ? &clip_ : nullptr;
  }

  void add_a_bar() {
    const Part& part = tune_.parts[bars_done_ / tune_.chords.size()];
    for (const Tone& tone : tune_.tones(part, bars_done_ % tune_.chords.size())) {
      const host::Clip& note = note_of(tone);
      add(note, tone.delay, 1);
      if (part.echo > 0) add(note, tone.delay + tune_.bar_seconds() * 3 / 8, static_cast<float>(part.echo));
    }
    if (++bars_done_ % tune_.chords.size() == 0) notes_.clear();
  }

 private:
  const host::Clip& note_of(Tone tone) {
    tone.delay = 0;
    const auto [known, is_new] = notes_.try_emplace({tone.pitch, tone.seconds});
    if (is_new) known->second = synthesise({tone});
    return known->second;
  }

  // What rings on past the end comes round to the start, so the loop has no seam.
  void add(const host::Clip& note, double seconds, float volume) {
    const std::span<float> loop(clip_);
    std::size_t at = samples_in(seconds) % loop.size();
    for (const float sample : note) {
      loop[at] += sample * volume;
      if (++at == loop.size()) at = 0;
    }
  }

  Tune tune_;
  host::Clip clip_;
  // The notes of the current part, cached by pitch and length.
  std::map<std::pair<double, double>, host::Clip> notes_;
  std::size_t bars_done_ = 0;
};

}  // namespace

void play_music(host::Speaker& speaker, const std::string& name, double volume) {
  // Never freed: a speaker may still be playing one on its own thread when the program ends.
  static auto& recordings = *new std::map<std::string, Recording>;
  if (name.empty() || (volume == 0 && !recordings.contains(name))) return speaker.loop(nullptr, 0);
  Recording& recording = recordings.try_emplace(name, "music/" + name + ".json").first->second;
  if (!recording.finished()) recording.add_a_bar();
  speaker.loop(recording.finished(), volume);
}

}  // namespace quarters::audio
