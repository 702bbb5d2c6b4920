#pragma once

#include <vector>

#include "games/outpost/bot/chart.hpp"
#include "games/outpost/bot/intel.hpp"
#include "games/outpost/bot/plan.hpp"
#include "games/outpost/bot/situation.hpp"
#include "games/outpost/bot/temper.hpp"

namespace quarters::outpost::opponent {

// What the parts of a bot share while it thinks once. Its commands act afterwards, so it keeps count of the
// workers that they have taken.
struct Thought {
  Thought(const Situation& seen, const Chart& land, const Intel& enemies, const Temper& level,
          const Plan& aims);

  const Situation& situation;
  const Chart& chart;
  const Intel& intel;
  const Temper& temper;
  const Plan& plan;

  // Where soldiers wait: on the road to the nearest enemy, just past the last base beside it.
  Vec2 muster;
  // Enemies in sight near its buildings.
  ThingList intruders;
  // The workers that are idle or at the minerals, and have had no order in this thought.
  ThingList free_workers;
  std::vector<Command> commands;

  // Does nothing for no units.
  void order(const ThingList& units, Command command);
  void employ(const Thing& worker, Command command);
  // Leaves alone those that are there, are on their way or cannot move, and for `attack` those in a fight.
  void send(const ThingList& units, Verb verb, Vec2 place, double near_enough);
  // Whether the enemy is stronger there than its own soldiers.
  bool is_dangerous(Vec2 place) const;
};

// The enemies in sight that are a threat to these buildings.
ThingList intruders_at(const Situation& situation, const ThingList& buildings);
// What it is gathering from, or null.
const Thing* source_of(const Situation& situation, const Thing& worker);

}  // namespace quarters::outpost::opponent
