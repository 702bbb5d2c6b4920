#include "games/outpost/sim/turn.hpp"

#include "games/outpost/sim/accounts.hpp"
#include "games/outpost/sim/combat.hpp"
#include "games/outpost/sim/construction.hpp"
#include "games/outpost/sim/crowd.hpp"
#include "games/outpost/sim/gathering.hpp"
#include "games/outpost/sim/orders.hpp"
#include "games/outpost/sim/training.hpp"

namespace quarters::outpost {
namespace {

void stand_guard(World& world, Thing& unit) {
  if (fight_whoever_is_near(world, unit) || !unit.post || !go_to(world, unit, *unit.post, 1)) return;
  unit.post.reset();
  unit.route = {};
}

void travel(World& world, Thing& unit) {
  const Vec2 place = unit.orders[0].place;
  const bool goes_on = unit.orders.size() > 1;
  if (!go_to(world, unit, place, unit.orders[0].crowd, goes_on)) return;
  finish_order(world, unit);
  if (!goes_on) unit.settled_at = place;
}

void patrol(World& world, Thing& unit) {
  Order& order = unit.orders[0];
  const Vec2 back = order.back.value_or(unit.position);
  order.back = back;
  if (fight_whoever_is_near(world, unit) || !go_to(world, unit, order.place, order.crowd, true)) return;
  order.back = std::exchange(order.place, back);
  unit.route = {};
  if (unit.orders.size() > 1) finish_order(world, unit);
}

void carry_out_attack(World& world, Thing& unit) {
  if (unit.orders[0].target == 0) {
    if (!fight_whoever_is_near(world, unit)) travel(world, unit);
    return;
  }
  Thing* target = world.find(unit.orders[0].target);
  if (!target || attack(world, unit, *target) == Journey::stuck) finish_order(world, unit);
}

void take_turn(World& world, Thing& unit) {
  unit.activity = Activity::standing;
  if (unit.cooldown > 0) --unit.cooldown;
  if (unit.orders.empty()) return stand_guard(world, unit);
  switch (unit.orders[0].verb) {
    case Verb::move: return travel(world, unit);
    case Verb::patrol: return patrol(world, unit);
    case Verb::attack: return carry_out_attack(world, unit);
    case Verb::gather: return gather(world, unit);
    case Verb::repair:
    case Verb::build: return build_or_repair(world, unit);
    case Verb::hold:
      if (unit.orders.size() > 1) return finish_order(world, unit);
      fight_whoever_is_near(world, unit);
      return;
    default: return finish_order(world, unit);
  }
}

}  // namespace

void run_tick(World& world) {
  std::vector<Thing>& things = world.state().things;
  world.reserve_for_a_tick();
  world.count_crews();
  world.list_drop_offs();
  for (Thing& thing : things) thing.previous = thing.position;
  // What is killed in this tick still has its turn, so that a lower id is no advantage in a fight.
  // What is made in this tick has its first turn in the next.
  for (Thing& thing : std::span(things)) {
    if (thing.row().is_unit()) {
      take_turn(world, thing);
    } else if (thing.done) {
      train(world, thing);
    }
  }
  hand_out_loads(world);
  settle_losses(world);
  spread_out(world);
  ++world.state().tick;
}

}  // namespace quarters::outpost
