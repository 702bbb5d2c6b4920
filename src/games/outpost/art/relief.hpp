#pragma once

#include "games/outpost/art/tiles.hpp"

namespace quarters::outpost::art {

// The heights of an area as smooth fields, in levels. Ground slopes over a few tiles where its height
// changes, and rock takes the whole step at once.
//
// Things are drawn where their tiles are at every height, so a level lifts nothing on the screen. It shows in
// colour, light and shadow, and in the faces of the rock along its edge.
class Relief {
 public:
  // In tiles: how tall a level is to the sun, and how far from a change of height it shows.
  static constexpr float step = 1.25F;
  static constexpr int reach = 6;

  struct Sample {
    // Under rock, it is that of the nearest ground.
    float ground = 0;
    // That of the top of any rock here: the upper ground's in a cliff, and elsewhere one above the ground.
    float summit = 0;
    // From 0, for rock that stands on level ground, to 1 for a cliff.
    float cliff = 0;
    // From 0 to 1: how squarely a cliff faces the eye.
    float front = 0;

    friend Sample operator+(Sample a, Sample b) {
      return {a.ground + b.ground, a.summit + b.summit, a.cliff + b.cliff, a.front + b.front};
    }
    friend Sample operator*(Sample a, float k) {
      return {a.ground * k, a.summit * k, a.cliff * k, a.front * k};
    }
    friend Sample operator-(Sample a, Sample b) { return a + b * -1; }
    Sample& operator+=(Sample other) { return *this = *this + other; }
  };

  Relief(const Tiles& tiles, const Rect& area);

  // Whether all in and near the area has one height.
  bool is_level() const { return samples_.samples.empty(); }
  Sample at(float x, float y) const {
    if (is_level()) return {level_, level_ + 1};
    return samples_.between((x - corner_.x) * samples_a_tile - 0.5F, (y - corner_.y) * samples_a_tile - 0.5F);
  }

 private:
  static constexpr int samples_a_tile = 3;

  Cell corner_;
  float level_ = 0;
  Plane<Sample> samples_;
};

}  // namespace quarters::outpost::art
