#pragma once

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// What sets the difficulties apart. All play by the same rules, with the same income from a worker.
struct Temper {
  int ticks_between_thoughts;
  int workers;
  int barracks;
  int soldiers;
  // No wave sets out before this, unless the bot has no means to make more soldiers.
  int seconds_of_peace;
  int seconds_between_waves;
  int first_wave;
  int wave_growth;
};

// A human's seat is played as `hard`.
constexpr Temper temper_of(Control control) {
  switch (control) {
    case Control::easy: return {48, 8, 1, 10, 480, 120, 4, 1};
    case Control::normal: return {24, 13, 2, 28, 300, 75, 8, 4};
    default: return {12, 20, 6, 180, 0, 0, 18, 6};
  }
}

}  // namespace quarters::outpost
