#pragma once

#include <vector>

#include "games/outpost/sim/sim.hpp"

namespace quarters::outpost {

using ThingList = std::vector<const Thing*>;

// The things of the world as one player sorts them. It lasts until the next command or tick.
struct Survey {
  Survey(const Sim& game, int seat);

  const Sim& sim;
  int player;
  ThingList workers;
  ThingList soldiers;
  ThingList buildings;
  // The buildings that take deliveries, finished or not.
  ThingList bases;
  ThingList patches;
  ThingList enemy_units;
  ThingList enemy_buildings;
  // Its first base, or failing that anything of its own.
  Vec2 home;

  // Those that stand, are going up, or have a worker on the way to the site.
  int count_planned(const Kind& building) const;
};

// Null if the list is empty.
const Thing* nearest_to(Vec2 place, const ThingList& things);

}  // namespace quarters::outpost
