#pragma once

#include <map>

#include "audio/jukebox.hpp"
#include "core/random.hpp"

namespace quarters::outpost::staging {

// Plays the world's sounds from where they happen, and no more of them than an ear can tell apart.
class WorldSounds {
 public:
  static constexpr double most_a_second = 24;
  // A `weighty` sound is not crowded out by others.
  enum class Weight { slight, weighty };

  explicit WorldSounds(audio::Jukebox& sounds) : sounds_(sounds) {}

  // `sight` is the tiles on screen. A sound fades out over a few tiles beyond them.
  void play(const audio::Sound& sound, Vec2 place, const Rect& sight, Weight weight = Weight::slight);
  void animate(double seconds);

 private:
  static constexpr double most_at_once = 5;

  audio::Jukebox& sounds_;
  Random random_;
  double clock_ = 0;
  double allowance_ = most_at_once;
  std::map<const audio::Sound*, double> quiet_until_;
};

}  // namespace quarters::outpost::staging
