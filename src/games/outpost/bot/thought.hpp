#pragma once

#include <vector>

#include "games/outpost/bot/chart.hpp"
#include "games/outpost/bot/intel.hpp"
#include "games/outpost/bot/plan.hpp"
#include "games/outpost/bot/repertoire.hpp"
#include "games/outpost/bot/temper.hpp"

namespace quarters::outpost::opponent {

// Enemies this near to one another are met as one.
inline constexpr double group_radius = 12;

// What the parts of a bot share while it thinks once. Its commands act afterwards, so it keeps count of the
// workers that they have taken.
struct Thought {
  Thought(const Situation& seen, const Chart& land, const Chart& bare_land, const Intel& enemies,
          const Temper& level, const Plan& aims);

  const Situation& situation;
  // The first has the obstacles that it knows of, and the second has none.
  const Chart& chart;
  const Chart& bare_chart;
  const Intel& intel;
  const Temper& temper;
  const Plan& plan;
  const Repertoire repertoire;

  // Where soldiers wait: on the road to the nearest enemy, just past the last base beside it.
  Vec2 muster;
  // Enemies in sight near its buildings.
  ThingList intruders;
  // Enemy buildings that have been put up near its own.
  ThingList forward_buildings;
  std::vector<Intel::Emplacement> emplacements;
  // Where an ally has asked it to come.
  std::optional<Vec2> ping;
  // The workers that are idle or at the minerals, and have had no order in this thought.
  ThingList free_workers;
  // Whether what is left of the enemy may be where nobody can walk. The army sets this.
  bool needs_wings = false;
  std::vector<Command> commands;

  // Does nothing for no units.
  void order(const ThingList& units, Command command);
  void employ(const Thing& worker, Command command);
  // Leaves alone those that are there, are on their way, are using an ability or cannot move, and for
  // `attack` those in a fight.
  void send(const ThingList& units, Verb verb, Vec2 place, double near_enough);
  // Whether the enemy is stronger there than its own soldiers.
  bool is_dangerous(Vec2 place) const;
  // Early on, an enemy that is not known to have a second base may have put the money into soldiers.
  bool expects_an_all_in() const;
  // Whether an emplacement reaches to within `margin` of the place.
  bool is_under_fire(Vec2 place, double margin) const;
  // How many times as strong as the enemy its own force is, if each fights from where it is.
  double odds(const Force& ours, Vec2 from, const Force& theirs, Vec2 at) const;
};

// The enemies in sight that are a threat to these buildings.
ThingList intruders_at(const Situation& situation, const ThingList& buildings);
// What it is gathering from, or null.
const Thing* source_of(const Situation& situation, const Thing& worker);

}  // namespace quarters::outpost::opponent
