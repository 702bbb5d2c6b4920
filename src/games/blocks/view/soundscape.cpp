#include "games/blocks/view/soundscape.hpp"

#include <utility>

#include "games/blocks/art/sounds.hpp"

namespace quarters::blocks {

double Soundscape::pan_of(int seat) const {
  if (run_.players() == 2) return 0.7 * (seat - 0.5);
  if (spotlight_.seats().size() == 1) return 0;
  return seat == spotlight_.seats().front() ? -0.35 : 0.35;
}

void Soundscape::play_sparingly(const audio::Sound& sound, host::Playback from) {
  if (rest_left_ > 0) return;
  rest_left_ = 0.15;
  sounds_.play(sound, from);
}

void Soundscape::hear(const Event& event) {
  if (!spotlight_.shows(event.player)) return hear_rival(event);
  const host::Playback from{.pan = pan_of(event.player)};
  if (event.type == Event::Type::threatened && run_.setup().offers(Setting::travel))
    play_sparingly(threat_sound, from);
  sound_event(sounds_, event, from);
}

void Soundscape::hear_rival(const Event& event) {
  using Type = Event::Type;
  if (!is_crowd(run_.setup())) {
    if (event.type == Type::sent || event.type == Type::scored)
      sound_event(sounds_, event, {.volume = 0.45, .pan = pan_of(event.player)});
  } else if (event.type == Type::lost) {
    const std::optional<int> victor = knocked_out_by(run_.sim(), event.player);
    if (victor && spotlight_.shows(*victor)) return sounds_.play(knockout_sound, {.pan = pan_of(*victor)});
    play_sparingly(rival_out_sound, {});
  }
}

void Soundscape::animate(double seconds) {
  rest_left_ -= seconds;
  const int count = count_to_next_round(run_.sim());
  // The first second belongs to the sound of winning or losing.
  if (count < std::exchange(count_, count) && count > 0) sounds_.play(ready_sound);
  const Heat heat = heat_of(run_.sim());
  if (heat > std::exchange(heat_, heat))
    sounds_.play(heat == Heat::growing ? growth_sound : sudden_death_sound);
}

void Soundscape::jumped() {
  count_ = count_to_next_round(run_.sim());
  heat_ = heat_of(run_.sim());
}

}  // namespace quarters::blocks
