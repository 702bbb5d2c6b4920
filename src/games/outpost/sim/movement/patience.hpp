#pragma once

#include "games/outpost/sim/world.hpp"

// No order waits for ever. Each keeps the least that it has had left to do, and is given up when that has not
// shrunk for too long. `aim` tells one errand of an order from the next, and is usually a thing's id.
namespace quarters::outpost {

// In seconds: for a unit that stands and waits, and for one that is on its way.
inline constexpr int patience_in_waiting = 30;
inline constexpr int patience_on_the_way = 115;

// The next two look at what is left only in these ticks.
inline bool takes_stock(const World& world, const Thing& unit) {
  return !unit.orders.empty() && (world.state().tick + unit.id) % game_info.ticks_per_second == 0;
}
// Counts a tick of waiting, with so much `left` in tiles or the like. Returns whether it is time to give up.
bool waits_in_vain(const World& world, Thing& unit, int aim, double left);
// The same for a tick of walking. `more` is what is left to do at the end of the way.
bool walks_in_vain(const World& world, Thing& unit, int aim, double more = 0);
// Whether it is time to give up its way to a place, whose aim is 0.
bool is_out_of_patience(const Thing& unit);
// How much of a target there is left to destroy, in the measure of those two.
inline double left_of(const Thing& target) {
  return 20 * (target.hp + target.shield) / std::max(target.row().hp + target.row().shield, 1.0);
}

// A new way round is longer than the old. Only a few are excused, or a unit could try two by turns for ever.
void excuse_detour(Thing& unit);
void renew_patience(Thing& unit);

}  // namespace quarters::outpost
