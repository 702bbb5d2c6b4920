#include "games/outpost/sim/turn.hpp"

#include "games/outpost/sim/accounts.hpp"
#include "games/outpost/sim/combat.hpp"
#include "games/outpost/sim/construction.hpp"
#include "games/outpost/sim/crowd.hpp"
#include "games/outpost/sim/gathering.hpp"
#include "games/outpost/sim/marching.hpp"
#include "games/outpost/sim/motion.hpp"
#include "games/outpost/sim/orders.hpp"
#include "games/outpost/sim/planning.hpp"
#include "games/outpost/sim/training.hpp"

namespace quarters::outpost {
namespace {

void go_to_post(World& world, Thing& unit) {
  if (!unit.post || !go_to(world, unit, {*unit.post, *unit.post})) return;
  unit.post.reset();
  unit.route = {};
}

void stand_guard(World& world, Thing& unit) {
  if (!fight_whoever_is_near(world, unit)) go_to_post(world, unit);
}

void travel(World& world, Thing& unit) {
  const Vec2 place = unit.orders[0].place;
  const bool goes_on = unit.orders.size() > 1;
  if (!go_to_place(world, unit, goes_on)) return;
  finish_order(world, unit);
  if (!goes_on) unit.settled_at = place;
}

void patrol(World& world, Thing& unit) {
  Order& order = unit.orders[0];
  const Vec2 back = order.back.value_or(unit.position);
  order.back = back;
  if (fight_whoever_is_near(world, unit) || !go_to_turning_point(world, unit)) return;
  order.back = std::exchange(order.place, back);
  if (order.part) {
    order.part->is_returning = !order.part->is_returning;
    order.part->passed = Part::none;
  }
  unit.route = {};
  if (unit.orders.size() > 1) finish_order(world, unit);
}

// A group goes as one for as long as its target is far off, and near where it was.
bool marches_on(World& world, Thing& unit, const Thing& target) {
  constexpr double far_off = 10;
  Order& order = unit.orders[0];
  if (!order.part) return false;
  if (gap_between(unit, target) > far_off && distance(target.position, order.place) < far_off &&
      !can_get_no_further(world, unit, order.place) && keep_with_column(world, unit)) {
    return true;
  }
  order.part.reset();
  unit.route = {};
  return false;
}

void carry_out_attack(World& world, Thing& unit) {
  if (unit.orders[0].target == 0) {
    if (!fight_whoever_is_near(world, unit)) travel(world, unit);
    return;
  }
  Thing* target = world.find(unit.orders[0].target);
  if (target && marches_on(world, unit, *target)) return;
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
      if (unit.post) return go_to_post(world, unit);
      fight_whoever_is_near(world, unit);
      return;
    default: return finish_order(world, unit);
  }
}

}  // namespace

void run_tick(World& world) {
  std::vector<Thing>& things = world.state().things;
  world.reserve_for_a_tick();
  world.begin_tick();
  plan_marches(world);
  // What is killed in this tick still has its turn, so that a lower id is no advantage in a fight.
  // What is made in this tick has its first turn in the next.
  for (Thing& thing : std::span(things)) {
    prefetch_after(thing, things);
    if (thing.row().is_unit()) {
      take_turn(world, thing);
    } else if (thing.done) {
      train(world, thing);
    }
  }
  hand_out_loads(world);
  settle_losses(world);
  Bodies& bodies = world.bodies();
  bodies.gather(things);
  move_bodies(world, bodies);
  trade_places(world, bodies);
  ++world.state().tick;
}

}  // namespace quarters::outpost
