#include "games/outpost/stage/world_sounds.hpp"

namespace quarters::outpost::staging {

void WorldSounds::play(const audio::Sound& sound, Vec2 place, const Rect& sight, Weight weight) {
  constexpr double carries = 8;
  const double volume = 1 - distance(sight.nearest_to(place), place) / carries;
  if (volume <= 0 || (weight == Weight::slight && allowance_ < 1)) return;
  double& quiet_until = quiet_until_[&sound];
  if (clock_ < quiet_until) return;

  // About two of one sound overlap at most, or a volley would add up to one deafening shot.
  double seconds = 0;
  for (const audio::Tone& tone : sound) seconds = std::max(seconds, tone.delay + tone.seconds);
  quiet_until = clock_ + std::max(0.07, seconds * random_.real(0.35, 0.6));
  allowance_ -= 1;

  const double pan = (place.x - sight.centre().x) / std::max(1.0, sight.width);
  sounds_.play(
      sound, {.volume = volume, .pan = std::clamp(pan * 1.4, -1.0, 1.0), .pitch = random_.real(0.92, 1.08)});
}

void WorldSounds::animate(double seconds) {
  clock_ += seconds;
  allowance_ = std::min(most_at_once, allowance_ + most_a_second * seconds);
}

}  // namespace quarters::outpost::staging
