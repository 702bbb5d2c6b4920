#include "games/outpost/sim/economy/gathering.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/fog/unseen_places.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/walking.hpp"
#include "games/outpost/sim/orders.hpp"

namespace quarters::outpost {
namespace {

constexpr double nearby_patches = 13;

// A patch behind a cliff is not nearby.
bool is_a_short_walk(World& world, const Thing& worker, const Thing& patch) {
  if (!can_get_beside(world, worker, patch.box())) return false;
  nav::Path way = world.route(worker.position, patch.position, worker.row().radius);
  way.insert(way.begin(), worker.position);
  return nav::length_of(way) < distance(worker.position, patch.position) + nearby_patches;
}

bool is_being_mined(const World& world, const Thing& patch) {
  const Thing* miner = world.find(patch.worker);
  return miner && miner->progress > 0 && miner->is_ordered_to(Verb::gather) &&
         miner->orders[0].target == patch.id;
}

// Sends the worker to the nearest of the least crowded patches, if that has fewer than `crew` workers.
// Workers then keep their patches, and an even spread leaves none of them idle while a patch is.
bool change_patch(World& world, Thing& worker, int crew) {
  Order& order = worker.orders[0];
  const Knowledge known = Knowledge::behind(world, worker.player, order.by_sight);
  const Thing* best = nullptr;
  std::pair<int, double> least{crew, 0};
  world.each_structure_near(square_round(order.place, nearby_patches), [&](const Thing& patch) {
    if (patch.amount == 0 || patch.row().yields != Resource::minerals || patch.id == order.target ||
        distance(patch.position, order.place) > nearby_patches || !known.find(patch.id))
      return;
    const int its_crew = world.crew_of(patch);
    const double gap = gap_between(worker, patch);
    const bool is_better = its_crew < least.first || (best && its_crew == least.first && gap < least.second);
    if (!is_better || !is_a_short_walk(world, worker, patch)) return;
    least = {its_crew, gap};
    best = &patch;
  });
  if (!best) return false;
  if (const Thing* old = world.find(order.target)) --world.crew_of(*old);
  ++world.crew_of(*best);
  order.target = best->id;
  order.place = best->position;
  worker.route = {};
  worker.progress = 0;
  return true;
}

// What the worker's load comes out of: the patch that it was sent to, or the geyser under its refinery.
Thing* source_for(World& world, const Thing& worker) {
  Thing* target = world.find(worker.orders[0].target);
  if (!target || target->row().is_building())
    return target && target->player == worker.player ? world.find(target->under) : nullptr;
  return target->amount > 0 && target->row().yields == Resource::minerals ? target : nullptr;
}

// A worker whose gas has run out, or whose refinery has fallen, turns to the minerals nearby.
void mine(World& world, Thing& worker) {
  const Knowledge known = Knowledge::behind(world, worker.player, worker.orders[0].by_sight);
  if (const Thing* memory = known.find(worker.orders[0].target); memory && known.only_remembers(*memory)) {
    if (approach_unseen(world, worker, memory->box()) == Journey::stuck) finish_order(world, worker);
    return;
  }
  Thing* patch = source_for(world, worker) ? world.find(worker.orders[0].target) : nullptr;
  const bool has_just_come = !worker.route.points.empty();
  const Journey journey = patch ? approach(world, worker, *patch, arms_reach) : Journey::stuck;
  if (journey == Journey::under_way) {
    worker.progress = 0;
  } else if (journey == Journey::stuck) {
    const bool is_cut_off = !patch || !can_get_beside(world, worker, patch->box());
    worker.route = {};
    if (is_cut_off && !change_patch(world, worker, most_things)) finish_order(world, worker);
  } else if (!patch->done || (worker.progress == 0 && is_being_mined(world, *patch))) {
    if (patch->row().is_building()) return;
    constexpr int ticks_between_glances = 12;
    const bool looks_round = (world.state().tick + worker.id) % ticks_between_glances == 0;
    if (has_just_come || looks_round) change_patch(world, worker, world.crew_of(*patch) - 1);
  } else {
    patch->worker = worker.id;
    worker.activity = Activity::mining;
    if (patch->row().is_building()) worker.inside = patch->id;
    ++worker.progress;
  }
}

int nearest_drop_off(const World& world, const Thing& worker) {
  int nearest = 0;
  double least = std::numeric_limits<double>::infinity();
  for (const int id : world.drop_offs()) {
    const Thing* building = world.find(id);
    if (!building || building->player != worker.player) continue;
    const double gap = gap_between(worker, *building);
    if (gap >= least || !can_get_beside(world, worker, building->box())) continue;
    least = gap;
    nearest = id;
  }
  return nearest;
}

void tell_of_load(World& world, Happening what, const Thing& worker, const Thing& other) {
  Event& event = world.tell(what, worker, &other);
  event.resource = worker.cargo;
  event.amount = worker.carrying;
}

// A worker with nowhere to take its load waits with it.
void deliver(World& world, Thing& worker) {
  Order& order = worker.orders[0];
  // A mission may give it away while the worker is on its way there.
  const Thing* chosen = world.find(order.drop_off);
  if (!chosen || chosen->player != worker.player) order.drop_off = nearest_drop_off(world, worker);
  const Thing* building = world.find(order.drop_off);
  const Journey journey = building ? approach(world, worker, *building, arms_reach) : Journey::stuck;
  if (journey == Journey::under_way) return;
  order.drop_off = 0;
  worker.route = {};
  if (journey == Journey::arrived) {
    Player& player = world.state().players[worker.player];
    const bool is_gas = worker.cargo == Resource::gas;
    credit(player, is_gas ? Cost{0, worker.carrying} : Cost{worker.carrying, 0});
    player.mined += worker.carrying;
    player.gas_mined += is_gas ? worker.carrying : 0;
    tell_of_load(world, Happening::delivered, worker, *building);
    worker.carrying = 0;
  }
  if (worker.orders.size() > 1) {
    finish_order(world, worker);
  } else if (worker.carrying == 0) {
    mine(world, worker);
  }
}

void step_clear(World& world, Thing& worker) {
  const Vec2 room = worker.orders[0].place;
  const auto is_free = [&](Vec2 place) {
    return !is_taken(world, place, worker.row().radius, passing_spacing, worker.id);
  };
  // Finishing finds other room if this has been taken.
  if (is_free(worker.position) || !is_free(room) || walk_to(world, worker, room) != Journey::under_way)
    finish_order(world, worker);
}

}  // namespace

void gather(World& world, Thing& worker) {
  worker.inside = 0;
  if (worker.orders[0].target == 0) {
    step_clear(world, worker);
  } else if (worker.carrying > 0) {
    deliver(world, worker);
  } else {
    mine(world, worker);
  }
}

void take_load_if_mined(World& world, Thing& worker) {
  Thing* patch = source_for(world, worker);
  if (!patch || worker.progress < patch->row().ticks) return;
  worker.progress = 0;
  worker.carrying = std::min(worker.row().load, patch->amount);
  patch->amount -= worker.carrying;
  worker.cargo = patch->row().yields;
  worker.inside = 0;
  tell_of_load(world, Happening::mined, worker, *patch);
}

}  // namespace quarters::outpost
