#include "games/outpost/sim/economy/gathering.hpp"

#include <map>

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/nearest.hpp"
#include "games/outpost/sim/movement/patience.hpp"
#include "games/outpost/sim/movement/walking.hpp"
#include "games/outpost/sim/orders.hpp"

namespace quarters::outpost {
namespace {

constexpr double nearby_patches = 13;

// A patch behind a cliff is not nearby.
constexpr double longest_walk_to_a_patch = 2 * nearby_patches;

// Those that the player sees or remembers.
std::vector<const Thing*> patches_near(const World& world, int player, Vec2 place) {
  const Knowledge known(world, player);
  constexpr std::size_t usual_patches = 16;
  std::vector<const Thing*> patches;
  patches.reserve(usual_patches);
  const auto is_near = [&](const Thing& thing) {
    return length_squared(thing.position - place) <= nearby_patches * nearby_patches && thing.amount > 0 &&
           thing.row().yields == Resource::minerals;
  };
  world.each_structure_near(square_round(place, nearby_patches), [&](const Thing& thing) {
    if (is_near(thing) && known.sees(thing)) patches.push_back(&thing);
  });
  if (!known.has_fog()) return patches;
  for (const Thing& memory : world.state().sights[world.state().players[player].team].remembered) {
    if (is_near(memory)) patches.push_back(&memory);
  }
  return patches;
}

// The nearest of the least crowded patches round the order's own, if that has fewer than `crew` workers.
// Workers then keep their patches, and an even spread leaves none of them idle while a patch is.
const Thing* better_patch(World& world, const Thing& worker, const Order& order, int crew) {
  if (crew <= 0) return nullptr;
  std::map<int, std::vector<const Thing*>> by_crew;
  for (const Thing* patch : patches_near(world, worker.player, order.place)) {
    const int its_crew = world.crews().count(worker, patch->id);
    if (its_crew < crew && patch->id != order.target) by_crew[its_crew].push_back(patch);
  }
  if (by_crew.empty()) return nullptr;
  const Ground ground = world.ground_known_to(worker);
  // A worker that is far off chooses as it would when it got there.
  const bool is_there = distance(worker.position, order.place) < nearby_patches;
  const Vec2 from = is_there ? worker.position : ground.nearest_reachable(worker.position, order.place);
  for (const auto& equals : by_crew) {
    if (const Thing* patch = nearest_by_walk(ground, from, equals.second, longest_walk_to_a_patch))
      return patch;
  }
  return nullptr;
}

bool is_being_mined(const World& world, const Thing& patch) {
  const Thing* miner = world.find(patch.worker);
  return miner && miner->progress > 0 && miner->is_ordered_to(Verb::gather) &&
         miner->orders[0].target == patch.id;
}

bool change_patch(World& world, const Thing& worker, Order& order, int crew) {
  const Thing* patch = better_patch(world, worker, order, crew);
  if (!patch) return false;
  world.crews().remove(worker, order.target);
  world.crews().add(worker, patch->id);
  order.target = patch->id;
  order.place = patch->position;
  order.by_sight = order.by_sight || Knowledge(world, worker.player).only_remembers(*patch);
  return true;
}

void find_other_work(World& world, Thing& worker) {
  worker.route = {};
  worker.progress = 0;
  if (!change_patch(world, worker, worker.orders[0], most_things)) finish_order(world, worker);
}

// What the worker's load comes out of: the patch that it was sent to, or the geyser under its refinery.
Thing* source_for(World& world, const Thing& worker) {
  Thing* target = world.find(worker.orders[0].target);
  if (!target || target->row().is_building())
    return target && target->player == worker.player ? world.find(target->under) : nullptr;
  return target->amount > 0 && target->row().yields == Resource::minerals ? target : nullptr;
}

// The ticks that a building still needs, in the measure of `waits_in_vain`.
double work_left_on(const Thing& building) { return building.row().ticks - building.progress; }

void wait_for_turn(World& world, Thing& worker, const Thing& patch, bool has_just_come) {
  constexpr int ticks_between_glances = 12;
  if (!patch.done) {
    if (waits_in_vain(world, worker, patch.id, work_left_on(patch))) find_other_work(world, worker);
  } else if (worker.orders.size() > 1 && waits_in_vain(world, worker, patch.id, 0)) {
    finish_order(world, worker);
  } else if (!patch.row().is_building() &&
             (has_just_come || (world.state().tick + worker.id) % ticks_between_glances == 0)) {
    change_patch(world, worker, worker.orders[0], world.crews().count(worker, patch.id) - 1);
  }
}

void dig(Thing& worker, Thing& patch) {
  patch.worker = worker.id;
  worker.activity = Activity::mining;
  if (patch.row().is_building()) worker.inside = patch.id;
  ++worker.progress;
}

// One that has begun a load is at its patch and faces it. Whatever moves it must undo its progress.
bool digs_on(World& world, Thing& worker) {
  Thing* patch =
      worker.progress > 0 && source_for(world, worker) ? world.find(worker.orders[0].target) : nullptr;
  if (patch) dig(worker, *patch);
  return patch != nullptr;
}

// A worker whose gas has run out, or whose refinery has fallen or is never finished, turns to the minerals
// nearby.
void mine(World& world, Thing& worker) {
  const Knowledge known = Knowledge::behind(world, worker.player, worker.orders[0].by_sight);
  const Thing* memory = known.find(worker.orders[0].target);
  const bool is_unseen = memory && known.only_remembers(*memory);
  Thing* patch = !is_unseen && source_for(world, worker) ? world.find(worker.orders[0].target) : nullptr;
  if (!patch && !is_unseen) return find_other_work(world, worker);
  const bool has_just_come = !worker.route.points.empty();
  const Journey journey =
      patch ? approach(world, worker, *patch, arms_reach) : approach_unseen(world, worker, memory->box());
  if (journey == Journey::stuck) {
    // Another patch is of no help to one that has a way and cannot walk it.
    const Rect box = patch ? patch->box() : memory->box();
    can_get_beside(world, worker, box) ? finish_order(world, worker) : find_other_work(world, worker);
  } else if (journey == Journey::under_way || !patch) {
    worker.progress = 0;
  } else if (!patch->done || (worker.progress == 0 && is_being_mined(world, *patch))) {
    wait_for_turn(world, worker, *patch, has_just_come);
  } else {
    dig(worker, *patch);
  }
}

int nearest_drop_off(const World& world, const Thing& worker) {
  std::vector<const Thing*> own;
  for (const int id : world.drop_offs()) {
    const Thing* building = world.find(id);
    if (building && building->player == worker.player && can_get_beside(world, worker, building->box()))
      own.push_back(building);
  }
  const Thing* nearest =
      own.size() == 1 ? own[0] : nearest_by_walk(world.ground_known_to(worker), worker.position, own);
  return nearest ? nearest->id : 0;
}

// A worker with nowhere to take its load waits with it, and for as long as a drop-off is going up.
bool gives_up_delivering(const World& world, Thing& worker) {
  if (!takes_stock(world, worker)) return false;
  double least = Patience::most;
  for (const Thing& thing : world.state().things) {
    if (thing.player == worker.player && thing.row().takes_deliveries && !thing.done)
      least = std::min(least, work_left_on(thing));
  }
  return waits_in_vain(world, worker, 0, least);
}

void tell_of_load(World& world, Happening what, const Thing& worker, const Thing& other) {
  Event& event = world.tell(what, worker, &other);
  event.resource = worker.cargo;
  event.amount = worker.carrying;
}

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
  const bool is_hopeless =
      journey == Journey::stuck &&
      (building ? can_get_beside(world, worker, building->box()) : gives_up_delivering(world, worker));
  if (worker.orders.size() > 1 || is_hopeless) {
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

const Thing* source_of(const World& world, int player, const Rally& rally) {
  const Knowledge known = Knowledge::behind(world, player, rally.by_sight);
  const Thing* target = known.find(rally.target);
  if (target && target->cover != 0) target = known.find(target->cover);
  if (!target) return nullptr;
  const Kind& kind = target->row();
  const bool yields =
      kind.is_resource() ? kind.yields == Resource::minerals : target->player == player && target->under != 0;
  return yields ? target : nullptr;
}

}  // namespace

void note_rally(const World& world, Thing& building) {
  const std::optional<Rally>& rally = building.works->rally;
  if (!rally || rally->gathers || !source_of(world, building.player, *rally)) return;
  Rally noted = *rally;
  noted.gathers = true;
  building.works.edit().rally = noted;
}

std::optional<Order> gathering_at(World& world, const Thing& unit, const Rally& rally) {
  if (unit.row().load == 0 || !rally.gathers) return std::nullopt;
  const Thing* source = source_of(world, unit.player, rally);
  Order order{.verb = Verb::gather,
              .target = source ? source->id : rally.target,
              .place = source ? source->position : rally.place,
              .by_sight = rally.by_sight};
  return source || change_patch(world, unit, order, most_things) ? std::optional(order) : std::nullopt;
}

void gather(World& world, Thing& worker) {
  worker.inside = 0;
  if (worker.orders[0].target == 0) {
    step_clear(world, worker);
  } else if (worker.carrying > 0) {
    deliver(world, worker);
  } else if (!digs_on(world, worker)) {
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
