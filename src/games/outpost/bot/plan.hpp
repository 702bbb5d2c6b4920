#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost::opponent {

// What a step of a plan asks for. The table says which kind that is.
enum class Aim {
  // Different buildings that lead to new units or research.
  tech,
  // Buildings that train soldiers.
  producers,
  bases,
  refineries,
  // Defences where the soldiers wait, and by the miners.
  front,
  turrets,
  // Of the building that researches weapons, if it researches armour too.
  laboratories
};

// What a bot means to build and train. Its seed chooses one, and shifts the timings.
struct Plan {
  // How many `hard` wants by this second. Only bases and refineries with something left to gather count.
  struct Step {
    int second;
    Aim aim;
    int count;
  };

  Style style = Style::horde;
  std::vector<Step> steps;
  // The sort of building that it takes first on its way up.
  Job leans_to = Job::none;
  // How much more it likes costly units than cheap ones.
  double weight = 1;
  int patients_per_healer = 0;
  // This factor scales the size of the waves.
  double patience = 1;
  // How much more it likes units that outrun a worker, what a raid may cost, and how often one goes.
  double haste = 1;
  double raid_price = 400;
  int seconds_between_raids = 120;
  // Whether it takes a second base straight after its first barracks, unless it sees a reason not to.
  bool expands_at_once = false;
  // How much it likes each kind, by its index.
  std::vector<double> tastes;
};

Plan draw_plan(const Ruleset& rules, const PlayerSetup& seat, Random& random);

}  // namespace quarters::outpost::opponent
