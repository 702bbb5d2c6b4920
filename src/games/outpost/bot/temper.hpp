#pragma once

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// What sets the difficulties apart. All play by the same rules, with the same income from a worker.
struct Temper {
  int ticks_between_thoughts;
  int workers;
  int barracks;
  // No wave sets out before this, unless the bot has no means to make more soldiers.
  int seconds_of_peace;
  int first_wave;
  int wave_growth;
};

// A human's seat is played as `hard`.
constexpr Temper temper_of(Control control) {
  switch (control) {
    case Control::easy: return {48, 8, 1, 480, 5, 1};
    case Control::normal: return {24, 13, 2, 300, 8, 3};
    default: return {12, 20, 6, 0, 18, 6};
  }
}

}  // namespace quarters::outpost
