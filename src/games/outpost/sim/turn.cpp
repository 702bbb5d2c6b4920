#include "games/outpost/sim/turn.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/economy/construction.hpp"
#include "games/outpost/sim/economy/gathering.hpp"
#include "games/outpost/sim/economy/research.hpp"
#include "games/outpost/sim/economy/training.hpp"
#include "games/outpost/sim/fate.hpp"
#include "games/outpost/sim/fighting/breaching.hpp"
#include "games/outpost/sim/fighting/combat.hpp"
#include "games/outpost/sim/fighting/healing.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"
#include "games/outpost/sim/fog/cloaking.hpp"
#include "games/outpost/sim/fog/sight.hpp"
#include "games/outpost/sim/missions/triggers.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/marching.hpp"
#include "games/outpost/sim/movement/motion.hpp"
#include "games/outpost/sim/movement/news.hpp"
#include "games/outpost/sim/movement/patience.hpp"
#include "games/outpost/sim/movement/planning.hpp"
#include "games/outpost/sim/orders.hpp"
#include "games/outpost/sim/powers/abilities.hpp"
#include "games/outpost/sim/powers/effects.hpp"

namespace quarters::outpost {
namespace {

bool see_to_whoever_is_near(World& world, Thing& unit) {
  return fight_whoever_is_near(world, unit) || (unit.row().heals && tend_whoever_is_near(world, unit));
}

void go_to_post(World& world, Thing& unit) {
  if (!unit.post || !go_to(world, unit, {*unit.post, *unit.post})) return;
  unit.post.reset();
  unit.route = {};
}

void stand_guard(World& world, Thing& unit) {
  if (!see_to_whoever_is_near(world, unit)) go_to_post(world, unit);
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
  if (see_to_whoever_is_near(world, unit) || !go_to_turning_point(world, unit)) return;
  order.back = std::exchange(order.place, back);
  order.patience.reset();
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

// A unit that slips out of sight is looked for where it was last seen.
void follow_by_sight(const World& world, Thing& unit) {
  Order& order = unit.orders[0];
  const Thing* target = world.find(order.target);
  if (!target || !target->row().is_unit()) return;
  if (Knowledge(world, unit.player).sees(*target)) {
    order.has_seen = true;
    if (!order.part) order.place = target->position;
  } else if (order.has_seen) {
    order = {.verb = Verb::attack, .place = order.place};
    unit.route = {};
    unit.foe = 0;
  }
}

// The target may be only a memory, if the order is by sight.
const Thing* quarry_of(const World& world, const Thing& unit) {
  const Order& order = unit.orders[0];
  const Thing* target = Knowledge::behind(world, unit.player, order.by_sight).find(order.target);
  return target && is_fair_game(*target, unit.player) ? target : nullptr;
}

void carry_out_attack(World& world, Thing& unit) {
  follow_by_sight(world, unit);
  if (unit.orders[0].target == 0) {
    if (!see_to_whoever_is_near(world, unit) && !break_through(world, unit)) travel(world, unit);
    return;
  }
  const Thing* target = quarry_of(world, unit);
  if (!target) return finish_order(world, unit);
  if (break_through(world, unit) || marches_on(world, unit, *target)) return;
  Thing* real = world.find(target->id);
  const Journey journey =
      real == target ? attack(world, unit, *real) : approach_unseen(world, unit, target->box());
  if (journey == Journey::stuck) finish_order(world, unit);
}

bool changes_mode(const Thing& unit) {
  return unit.is_ordered_to(Verb::deploy) || unit.is_ordered_to(Verb::undeploy);
}

// A unit may turn back halfway. Orders to move wait until it has packed up.
void deploy_or_pack_up(World& world, Thing& unit, const Deployment& deployment) {
  if (changes_mode(unit)) {
    const bool deploys = unit.is_ordered_to(Verb::deploy);
    if (std::exchange(unit.deployed, deploys) != deploys)
      world.tell(deploys ? Happening::deploying : Happening::undeploying, unit);
    finish_order(world, unit);
  }
  const int goal = unit.deployed ? deployment.ticks : 0;
  if (unit.deploy_progress == goal) return;
  unit.deploy_progress += unit.deployed ? 1 : -1;
  if (unit.deploy_progress == goal)
    world.tell(unit.deployed ? Happening::deployed : Happening::undeployed, unit);
}

// A deployed unit waits a while for its target to come into range.
bool keeps_aim(const World& world, Thing& unit) {
  const Thing* target = unit.is_ordered_to(Verb::attack) ? quarry_of(world, unit) : nullptr;
  if (target && unit.foe == target->id) renew_patience(unit);
  return target && !waits_in_vain(world, unit, target->id, 0);
}

void stay_deployed(World& world, Thing& unit) {
  if (unit.is_ordered_to(Verb::use)) {
    carry_out_use(world, unit);
  } else if (!unit.orders.empty() && !changes_mode(unit)) {
    const bool holds = unit.is_ordered_to(Verb::hold) && unit.orders.size() == 1;
    if (!holds && !keeps_aim(world, unit)) finish_order(world, unit);
  }
  fire_from_where_it_stands(world, unit);
}

void run_building(World& world, Thing& building) {
  if (!building.done && building.row().grows != Growth::attended && !building.is_gone())
    grow(world, building);
  if (!building.is_working() || building.is_stunned()) return;
  if (building.works.may_hold_any()) {
    note_rally(world, building);
    train(world, building);
    advance_research(world, building);
  }
  if (building.row().weapon) {
    fire_from_where_it_stands(world, building);
  } else if (building.row().heals) {
    tend_whoever_is_near(world, building);
  }
}

void take_turn(World& world, Thing& unit) {
  unit.activity = Activity::standing;
  if (unit.is_stunned()) return;
  if (unit.cooldown > 0) --unit.cooldown;
  if (unit.is_passenger()) return fire_from_where_it_stands(world, unit);
  if (const auto& deployment = unit.row().deploys) {
    deploy_or_pack_up(world, unit, *deployment);
    if (unit.deployed) return stay_deployed(world, unit);
    if (unit.is_anchored() || changes_mode(unit)) return;
  }
  if (unit.orders.empty()) return stand_guard(world, unit);
  switch (unit.orders[0].verb) {
    case Verb::move: return travel(world, unit);
    case Verb::patrol: return patrol(world, unit);
    case Verb::attack: return carry_out_attack(world, unit);
    case Verb::gather: return gather(world, unit);
    case Verb::heal: return carry_out_healing(world, unit);
    case Verb::enter: return take_shelter(world, unit);
    case Verb::drop: return drop_passengers(world, unit);
    case Verb::use: return carry_out_use(world, unit);
    case Verb::repair:
    case Verb::build: return build_or_repair(world, unit);
    case Verb::hold:
      if (unit.orders.size() > 1) return finish_order(world, unit);
      if (unit.post) return go_to_post(world, unit);
      see_to_whoever_is_near(world, unit);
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
  std::vector<Thing*> miners;
  miners.reserve(world.structures().size());
  std::vector<int> transports;
  // What is killed in this tick still has its turn, so that a lower id is no advantage in a fight.
  // What is made in this tick has its first turn in the next.
  for (Thing& thing : std::span(things)) {
    prefetch_after(thing, things);
    if (thing.player == nobody) continue;
    if (may_recover(thing)) recover(world, thing);
    if (thing.row().is_unit()) {
      take_turn(world, thing);
      if (thing.row().carries > 0) transports.push_back(thing.id);
      if (thing.activity == Activity::mining) miners.push_back(&thing);
    } else {
      run_building(world, thing);
    }
  }
  for (Thing* miner : miners) take_load_if_mined(world, *miner);
  pulse_zones(world);
  settle_losses(world);
  if (world.has_told(Happening::finished)) count_supply(world.state());
  Bodies& bodies = world.bodies();
  bodies.gather(things, world.state().tick, world.legions());
  move_bodies(world, bodies);
  trade_places(world, bodies);
  for (const int id : transports) {
    if (const Thing* transport = world.find(id)) bring_passengers_along(world, *transport);
  }
  run_mission(world);
  update_cloaks(world);
  update_sights(world);
  spread_news(world);
  ++world.state().tick;
  watch_habits(world.state());
  record_history(world.state());
}

}  // namespace quarters::outpost
