#include "games/outpost/sim/economy/construction.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/economy/fields.hpp"
#include "games/outpost/sim/fate.hpp"
#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/walking.hpp"
#include "games/outpost/sim/orders.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_to_step_off = 5 * game_info.ticks_per_second;
// Ground this small is a trap even beside a headquarters.
constexpr int pocket_tiles = 40;

// A tenth at first. Whole numbers, so that an unharmed building ends with exactly its hit points.
double hp_built_after(const Kind& kind, int ticks) {
  return std::min(kind.hp, std::ceil(kind.hp * (kind.ticks + 9.0 * ticks) / (10.0 * kind.ticks)));
}

std::vector<int> units_on(const World& world, const Rect& site) {
  std::vector<int> ids;
  world.each_unit_near(site, [&](const Thing& unit) {
    if (!unit.is_gone() && !unit.is_passenger() && is_inside(unit, site)) ids.push_back(unit.id);
  });
  return ids;
}

// A builder that is there meets even those that its team cannot see, and may not push them off.
bool has_an_enemy_on(const World& world, const Rect& site, int player) {
  const std::vector<int> ids = units_on(world, site);
  return std::any_of(ids.begin(), ids.end(), [&](int id) { return world.find(id)->is_enemy_of(player); });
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

const Thing* known_base_for(const Knowledge& known, const Kind& kind, Vec2 place) {
  if (!kind.stands_on) return nullptr;
  const Thing* base = nullptr;
  for (const Thing* thing : known.things()) {
    if (thing->row().is_a(kind.stands_on) && thing->row().tiles == kind.tiles && thing->cover == 0 &&
        !thing->is_gone() && thing->box().contains(place))
      base = thing;
  }
  return base;
}

// What a worker on its way can tell from afar. Units do not count, since they may have left when it arrives.
Refusal check_site_in_sight(const World& world, const Knowledge& known, const Kind& kind, const Rect& site) {
  if (kind.stands_on) {
    const bool is_lost = known.sees_any_of(site) && !free_base_for(world, kind, site.centre());
    return is_lost ? Refusal::needs_geyser : Refusal::none;
  }
  bool is_taken = false;
  world.each_structure_near(site, [&](const Thing& thing) {
    is_taken = is_taken || (!thing.is_gone() && thing.box().overlaps(site) && known.sees(thing));
  });
  return is_taken ? Refusal::no_room : Refusal::none;
}

bool can_get_home(const World& world, const Thing& worker) {
  return std::any_of(world.drop_offs().begin(), world.drop_offs().end(), [&](int id) {
    const Thing* home = world.find(id);
    return home && home->player == worker.player && can_get_beside(world, worker, home->box());
  });
}

// A builder that its work has shut in leaves by the side with the most ground.
void leave_by_open_side(World& world, Thing& worker, const Thing& building) {
  const Ground ground = world.ground_for(worker.row());
  const auto ground_at = [&](Vec2 place) { return ground.cells_in(ground.region_at(place)); };
  if (ground_at(worker.position) > pocket_tiles && can_get_home(world, worker)) return;
  Vec2 exit = worker.position;
  for (const Vec2 place : ground.places_beside(building.box(), worker.position)) {
    if (ground_at(place) > ground_at(exit)) exit = place;
  }
  if (exit == worker.position) return;
  if (const auto room = room_near(world, worker, exit, resting_spacing)) {
    world.move(worker, *room);
    worker.previous = *room;
  }
}

void go_and_break_ground(World& world, Thing& worker) {
  Order& order = worker.orders[0];
  const Kind& kind = kind_of(order.kind);
  const Rect site = kind.footprint(order.place);
  const Knowledge known = Knowledge::behind(world, worker.player, order.by_sight);
  Refusal refusal = order.by_sight ? check_site_in_sight(world, known, kind, site) : Refusal::none;
  if (refusal == Refusal::none) {
    const Journey journey = approach(world, worker, site, arms_reach);
    if (journey == Journey::under_way) return;
    // A worker that has arrived meets the truth, but one that is stuck far away learns nothing of the site.
    const bool is_stuck = journey == Journey::stuck;
    refusal = check_site(world, is_stuck ? known : Knowledge(world, std::nullopt), worker.player, kind,
                         order.place);
    if (refusal == Refusal::none && is_stuck) refusal = Refusal::unreachable;
    if (refusal == Refusal::none && has_an_enemy_on(world, site, worker.player)) refusal = Refusal::no_room;
  }
  if (refusal == Refusal::none) {
    if (ask_to_step_off(world, site) && ++worker.progress < ticks_to_step_off) return;
    if (!clear_site(world, site)) refusal = Refusal::no_room;
  }
  if (refusal != Refusal::none) {
    world.refuse(worker.player, refusal, worker.id, kind.id, order.place);
    finish_order(world, worker);
    return;
  }

  charge(world.state().players[worker.player], kind.cost());
  note_purchase(world.state(), worker.player, kind.id);
  Thing& building = world.add(kind.id, worker.player, order.place);
  cover_base(world, building);
  building.done = false;
  building.hp = hp_built_after(building.row(), 0);
  building.shield /= 10;
  building.hidden_from = 0;
  building.worker = worker.id;
  order.target = building.id;
  worker.activity = Activity::building;
  world.tell(Happening::broke_ground, building, &worker);
  if (kind.grows == Growth::attended) return;
  building.worker = 0;
  if (kind.grows == Growth::from_builder) {
    building.works.edit().seed = worker.kind;
    return world.withdraw(worker);
  }
  leave_by_open_side(world, worker, building);
  finish_order(world, worker);
}

// A tick's growth. Returns whether that has finished it.
bool rise(World& world, Thing& building) {
  const Kind& kind = building.row();
  ++building.progress;
  const double gain = hp_built_after(kind, building.progress) - hp_built_after(kind, building.progress - 1);
  building.hp = std::min(kind.hp, building.hp + gain);
  building.shield = std::min(kind.shield, building.shield + kind.shield / kind.ticks);
  if (building.progress < kind.ticks) return false;
  building.done = true;
  building.progress = 0;
  if (building.works->seed) building.works.edit().seed.reset();
  feel_for_field(world, building);
  ++world.state().players[building.player].buildings_built;
  return true;
}

// Returns whether there is more for this worker to do.
bool put_up(World& world, Thing& worker, Thing& building) {
  const Thing* builder = world.find(building.worker);
  if (builder && builder != &worker && builder->order() && builder->order()->target == building.id)
    return false;
  building.worker = worker.id;
  if (!rise(world, building)) return true;
  world.tell(Happening::finished, building, &worker);
  if (building.under != 0 && worker.orders.size() == 1 && worker.row().load > 0)
    worker.orders.push_back({Verb::gather, building.id, building.position});
  leave_by_open_side(world, worker, building);
  return false;
}

// A repair is paid for a whole mineral at a time, as the hit points pass each mark.
bool mend(World& world, const Thing& worker, Thing& thing) {
  const Kind& kind = thing.row();
  const double hp = std::min(kind.hp, thing.hp + kind.hp / kind.ticks);
  const auto price = [&](int whole) {
    const double rate = whole * world.rules().repair_cost / kind.hp;
    return floor_to_int(hp * rate + hair) - floor_to_int(thing.hp * rate + hair);
  };
  const Cost cost{price(kind.minerals), price(kind.gas)};
  Player& player = world.state().players[worker.player];
  if (const Refusal refusal = check_funds(player, cost); refusal != Refusal::none) {
    world.refuse(worker.player, refusal, worker.id, kind.id, thing.position);
    return false;
  }
  charge(player, cost);
  player.repairs = {std::min(player.repairs.minerals + cost.minerals, most_in_the_bank),
                    std::min(player.repairs.gas + cost.gas, most_in_the_bank)};
  thing.hp = hp;
  return hp < kind.hp;
}

}  // namespace

bool clear_site(World& world, const Rect& site) {
  for (const int id : units_on(world, site)) {
    Thing& unit = *world.find(id);
    const auto room = room_near(world, unit, unit.position, resting_spacing, site);
    if (!room) return false;
    world.move(unit, *room);
    unit.route.points.clear();
    if (unit.is_ordered_to(Verb::gather)) unit.progress = 0;
  }
  return true;
}

const Thing* free_base_for(const World& world, const Kind& kind, Vec2 place) {
  const Thing* base = nullptr;
  if (!kind.stands_on || !world.grid().bounds().contains(place)) return base;
  world.each_structure_near(square_round(place, 0), [&](const Thing& other) {
    if (other.row().is_a(kind.stands_on) && other.row().tiles == kind.tiles && other.cover == 0 &&
        !other.is_gone() && other.box().contains(place))
      base = &other;
  });
  return base;
}

void cover_base(World& world, Thing& building) {
  const Thing* base = free_base_for(world, building.row(), building.position);
  if (!base) return;
  building.under = base->id;
  world.find(base->id)->cover = building.id;
}

Rect site_for(const Knowledge& known, const Kind& kind, Vec2 centre) {
  const Thing* base = known_base_for(known, kind, centre);
  return kind.footprint(base ? base->position : centre);
}

bool can_be_repaired_by(int player, const Thing& thing) {
  const Kind& kind = thing.row();
  if (kind.is_unit() ? !kind.machine || thing.is_passenger() : kind.grows != Growth::attended) return false;
  return thing.done ? thing.is_friend_of(player) : thing.player == player;
}

Refusal check_site(const World& world, const Knowledge& known, int player, const Kind& kind, Vec2 centre) {
  if (!kind.is_building()) return Refusal::unable;
  if (const Refusal refusal = check_means(world, player, kind); refusal != Refusal::none) return refusal;
  const Rect site = site_for(known, kind, centre);
  if (kind.stands_on && !known_base_for(known, kind, centre)) return Refusal::needs_geyser;
  const bool is_open = known.known_ground().all_open(site);
  if (!kind.stands_on && !is_open) return Refusal::no_room;
  if (kind.needs_field && !is_on_field(world, player, kind, site.centre())) return Refusal::needs_field;
  for (const int id : units_on(world, site)) {
    const Thing& unit = *world.find(id);
    const bool stays = !unit.is_friend_of(player) || unit.is_anchored();
    if (stays && Knowledge(world, player).sees(unit)) return Refusal::no_room;
  }
  return !known.has_fog() && world.is_full() ? Refusal::too_many_things : Refusal::none;
}

void grow(World& world, Thing& building) {
  if (rise(world, building)) world.tell(Happening::finished, building);
}

void give_up_building(World& world, Thing& building) {
  const int player = building.player;
  const Vec2 place = building.position;
  const std::optional<KindId> seed = building.works->seed;
  credit(world.state().players[player], building.row().cost());
  building.hp = 0;
  if (const auto ground = seed ? world.ground_for(**seed).open_near(place) : std::nullopt; seed && ground) {
    if (const auto room = room_near(world, Thing{.kind = *seed}, *ground, 1); room && !world.is_full())
      world.tell(Happening::spawned, world.add(*seed, player, *room));
  }
  settle_losses(world);
}

void build_or_repair(World& world, Thing& worker) {
  if (worker.is_gone()) return;
  const int target = worker.orders[0].target;
  if (target == 0) {
    go_and_break_ground(world, worker);
    return;
  }
  Thing* thing = world.find(target);
  if (!thing || !can_be_repaired_by(worker.player, *thing)) return finish_order(world, worker);
  const Journey journey =
      approach(world, worker, *thing, thing->row().is_unit() ? 3 * arms_reach : arms_reach);
  if (journey == Journey::under_way) return;
  if (journey == Journey::arrived &&
      (thing->done ? mend(world, worker, *thing) : put_up(world, worker, *thing))) {
    worker.activity = Activity::building;
  } else {
    finish_order(world, worker);
  }
}

}  // namespace quarters::outpost
