#include "games/outpost/sim/construction.hpp"

#include "games/outpost/sim/accounts.hpp"
#include "games/outpost/sim/crowd.hpp"
#include "games/outpost/sim/orders.hpp"
#include "games/outpost/sim/planning.hpp"
#include "games/outpost/sim/walking.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_to_step_off = 5 * game_info.ticks_per_second;
// Ground this small is a trap even beside a headquarters.
constexpr int pocket_tiles = 40;

// A tenth at first. Whole numbers, so that an unharmed building ends with exactly its hit points.
double hp_built_after(const Kind& kind, int ticks) {
  return std::ceil(kind.hp * (kind.ticks + 9.0 * ticks) / (10.0 * kind.ticks));
}

std::vector<int> units_on(const World& world, const Rect& site) {
  std::vector<int> ids;
  world.each_unit_near(site, [&](const Thing& unit) {
    if (!unit.is_gone() && is_inside(unit, site)) ids.push_back(unit.id);
  });
  return ids;
}

// Returns whether anyone is on the site. Those with somewhere to go will leave it by themselves.
bool ask_to_step_off(World& world, const Rect& site) {
  const std::vector<int> ids = units_on(world, site);
  for (const int id : ids) {
    Thing& unit = *world.find(id);
    if (!unit.post && (unit.orders.empty() || unit.is_ordered_to(Verb::hold)))
      unit.post = room_near(world, unit, unit.position, 1, site.grown(0.25));
  }
  return !ids.empty();
}

bool clear_site(World& world, const Rect& site) {
  for (const int id : units_on(world, site)) {
    Thing& unit = *world.find(id);
    const auto room = room_near(world, unit, unit.position, resting_spacing, site);
    if (!room) return false;
    world.move(unit, *room);
    unit.route.points.clear();
  }
  return true;
}

void go_and_break_ground(World& world, Thing& worker) {
  Order& order = worker.orders[0];
  const Kind& kind = kind_of(order.kind);
  const Rect site = kind.footprint(order.place);
  const Journey journey = approach(world, worker, site, arms_reach);
  if (journey == Journey::under_way) return;

  Refusal refusal = check_site(world, worker.player, kind, order.place);
  if (refusal == Refusal::none && journey == Journey::stuck) refusal = Refusal::unreachable;
  if (refusal == Refusal::none) {
    if (ask_to_step_off(world, site) && ++worker.progress < ticks_to_step_off) return;
    if (!clear_site(world, site)) refusal = Refusal::no_room;
  }
  if (refusal != Refusal::none) {
    world.refuse(worker.player, refusal, worker.id, kind.id, order.place);
    finish_order(world, worker);
    return;
  }

  pay_for(world.state().players[worker.player], kind);
  Thing& building = world.add(kind.id, worker.player, order.place);
  building.done = false;
  building.hp = hp_built_after(kind, 0);
  building.worker = worker.id;
  order.target = building.id;
  worker.activity = Activity::building;
  reroute_round(world, site);
  replan_round(world, site);
  world.tell(Happening::broke_ground, building, &worker);
}

bool can_get_home(const World& world, const Thing& worker) {
  return std::any_of(world.drop_offs().begin(), world.drop_offs().end(), [&](int id) {
    const Thing* home = world.find(id);
    return home && home->player == worker.player && can_get_beside(world, worker, home->box());
  });
}

// A builder that its work has shut in leaves by the side with the most ground.
void leave_by_open_side(World& world, Thing& worker, const Thing& building) {
  const auto ground_at = [&](Vec2 place) {
    return world.navigator().regions().tiles_in(world.region_at(place));
  };
  if (ground_at(worker.position) > pocket_tiles && can_get_home(world, worker)) return;
  Vec2 exit = worker.position;
  for (const Vec2 place : places_beside(world, building.box(), worker.row().radius, worker.position)) {
    if (ground_at(place) > ground_at(exit)) exit = place;
  }
  if (exit == worker.position) return;
  if (const auto room = room_near(world, worker, exit, resting_spacing)) {
    world.move(worker, *room);
    worker.previous = *room;
  }
}

// Returns whether there is more for this worker to do.
bool put_up(World& world, Thing& worker, Thing& building) {
  const Thing* builder = world.find(building.worker);
  if (builder && builder != &worker && builder->order() && builder->order()->target == building.id)
    return false;
  building.worker = worker.id;
  const Kind& kind = building.row();
  ++building.progress;
  building.hp += hp_built_after(kind, building.progress) - hp_built_after(kind, building.progress - 1);
  if (building.progress < kind.ticks) return true;
  building.done = true;
  building.progress = 0;
  world.tell(Happening::finished, building, &worker);
  leave_by_open_side(world, worker, building);
  return false;
}

bool mend(Thing& building) {
  const Kind& kind = building.row();
  building.hp = std::min(kind.hp, building.hp + kind.hp / kind.ticks);
  return building.hp < kind.hp;
}

}  // namespace

Refusal check_site(const World& world, int player, const Kind& kind, Vec2 centre) {
  if (!kind.is_building()) return Refusal::unable;
  if (const Refusal refusal = check_means(world.state(), player, kind); refusal != Refusal::none)
    return refusal;
  const Rect site = kind.footprint(centre);
  if (!world.grid().all_open(site)) return Refusal::no_room;
  for (const int id : units_on(world, site)) {
    if (world.find(id)->player != player) return Refusal::no_room;
  }
  return world.is_full() ? Refusal::too_many_things : Refusal::none;
}

void build_or_repair(World& world, Thing& worker) {
  const int target = worker.orders[0].target;
  if (target == 0) {
    go_and_break_ground(world, worker);
    return;
  }
  Thing* building = world.find(target);
  const Journey journey = building ? approach(world, worker, *building, arms_reach) : Journey::stuck;
  if (journey == Journey::under_way) return;
  if (journey == Journey::arrived && (building->done ? mend(*building) : put_up(world, worker, *building))) {
    worker.activity = Activity::building;
  } else {
    finish_order(world, worker);
  }
}

}  // namespace quarters::outpost
