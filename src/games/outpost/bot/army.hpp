#pragma once

#include <vector>

#include "games/outpost/bot/survey.hpp"
#include "games/outpost/bot/temper.hpp"

namespace quarters::outpost {

// Soldiers guard the base until there are enough for a wave, which fights until it or the enemy is gone.
class Army {
 public:
  void think(const Survey& survey, const Temper& temper, std::vector<Command>& commands);
  void describe(Fields& fields);

 private:
  // How many of the guards are to set out now.
  int size_of_wave(const Survey& survey, const Temper& temper, int guards) const;

  int waves_sent_ = 0;
  int next_wave_tick_ = 0;
  // Ids only grow, so soldiers up to this one are away on the attack and later ones are at home.
  int last_attacker_ = 0;
};

}  // namespace quarters::outpost
