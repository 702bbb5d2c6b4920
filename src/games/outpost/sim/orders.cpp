#include "games/outpost/sim/orders.hpp"

#include "games/outpost/sim/movement/crowd.hpp"

namespace quarters::outpost {
namespace {

void start_afresh(World& world, Thing& unit, bool was_solid) {
  unit.route = {};
  unit.progress = 0;
  unit.foe = 0;
  unit.inside = 0;
  unit.post.reset();
  unit.settled_at.reset();
  if (was_solid || !is_solid(unit)) return;
  if (!is_taken(world, unit.position, unit.row().radius, passing_spacing, unit.id)) return;
  // The unit is passing through someone, and stays a gatherer for the few steps that take it clear.
  if (const auto room = room_near(world, unit, unit.position, resting_spacing))
    unit.orders.insert(unit.orders.begin(), {.verb = Verb::gather, .place = *room});
}

}  // namespace

void give_order(World& world, Thing& unit, const Order& order, bool queue) {
  if (queue && !unit.orders.empty()) {
    unit.orders.push_back(order);
    return;
  }
  const bool was_solid = is_solid(unit);
  unit.orders.clear();
  if (order.verb != Verb::stop) unit.orders.push_back(order);
  start_afresh(world, unit, was_solid);
}

void finish_order(World& world, Thing& unit) {
  const bool was_solid = is_solid(unit);
  unit.orders.erase(unit.orders.begin());
  start_afresh(world, unit, was_solid);
}

}  // namespace quarters::outpost
