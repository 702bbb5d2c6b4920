#pragma once

#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "games/outpost/sim/rules/ruleset.hpp"

namespace quarters::outpost::opponent {

// What a bot means to build and train. Its seed chooses one, and shifts the timings.
struct Plan {
  // How many of a kind `hard` wants by this second. Only bases and refineries with something left to gather
  // count.
  struct Step {
    int second;
    const Kind* building;
    int count;
  };

  std::string_view name;
  std::vector<Step> steps;
  // How many riflemen the bot trains for each medic and for each flamer.
  int riflemen_per_medic = 0;
  int riflemen_per_flamer = 0;
  int barracks_per_factory = 0;
  // This factor scales the size of the waves.
  double patience = 1;
};

Plan draw_plan(Random& random);

}  // namespace quarters::outpost::opponent
