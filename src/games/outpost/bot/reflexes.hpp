#pragma once

#include "games/outpost/bot/temper.hpp"

namespace quarters::outpost::opponent {

// A move of no more than this is a step within a fight, which the army's own orders leave alone.
inline constexpr double longest_step = 5;
inline bool is_stepping(const Thing& unit) {
  return unit.is_ordered_to(Verb::move) && distance(unit.position, unit.orders[0].place) <= longest_step;
}

// Handles single units in a fight: it picks their targets, and with footwork kites, pulls back the wounded
// and leaves harmful areas. It adds the few commands that gain most, the fewer the less it has to `spare`,
// and none for a unit that has one already. Returns whether any soldier is near an enemy.
bool use_reflexes(const Situation& situation, const Temper& temper, int spare,
                  std::vector<Command>& commands);

}  // namespace quarters::outpost::opponent
