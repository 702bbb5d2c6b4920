#include "games/outpost/sim/powers/abilities.hpp"

#include "games/outpost/sim/fighting/damage.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"
#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/patience.hpp"
#include "games/outpost/sim/movement/walking.hpp"
#include "games/outpost/sim/orders.hpp"
#include "games/outpost/sim/powers/effects.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_between_pulses = 6;

void act_on(World& world, const Ability& ability, int player, Thing* user, Thing& thing) {
  const Kind& kind = thing.row();
  if (ability.drains > 0) {
    thing.shield = std::max(thing.shield - ability.drains, 0.0);
    if (kind.shield > 0) thing.shaken = world.rules().shield_delay;
    if (kind.energy > 0) thing.powers.edit().energy = std::max(thing.powers->energy - ability.drains, 0.0);
  }
  if (thing.done) thing.hp = std::min(thing.hp + ability.heals, kind.hp);
  put_under(thing, ability.id);
  if (ability.damage > 0)
    hurt(world,
         {.player = player, .dealer = user, .mount = user, .damage = ability.damage, .ignores_armour = true},
         thing);
}

// An area acts on the units in it, in the air and on the ground, seen or not.
void act_round(World& world, const Zone& zone) {
  const Ability& ability = *zone.ability;
  Thing* user = world.find(zone.user);
  if (user && user->player != zone.player) user = nullptr;
  world.each_unit_near(square_round(zone.centre, ability.radius), [&](const Thing& unit) {
    if (acts_on(ability, zone.player, unit) && gap_between(zone.centre, ability.radius, unit) <= 0)
      act_on(world, ability, zone.player, user, *world.find(unit.id));
  });
}

// The furthest place on the way that is within range, in sight and has room.
std::optional<Vec2> end_of_leap(const World& world, const Thing& unit, Vec2 place, double range) {
  const Knowledge known(world, unit.player);
  const Vec2 way = normalized(place - unit.position);
  const double longest = std::min(distance(unit.position, place), range);
  for (int back = 0; back < 2 * longest; ++back) {
    const Vec2 point = unit.position + way * (longest - back * 0.5);
    if (unit.row().flies) return world.ground_for(unit.row()).nearest_reachable(unit.position, point);
    if (!known.is_visible(cell_at(point)) || !world.grid().open(cell_at(point))) continue;
    const std::optional<Vec2> room = room_near(world, unit, point, resting_spacing);
    if (room && distance(*room, point) < 3) return room;
  }
  return std::nullopt;
}

void pay_for(Thing& user, const Ability& ability) {
  Powers& powers = user.powers.edit();
  powers.energy -= ability.energy;
  user.hp -= ability.hp_cost;
  if (ability.cooldown > 0) powers.cooldowns.push_back({ability.id, ability.cooldown});
}

}  // namespace

Refusal check_ability(const World& world, const Thing& user, AbilityId ability) {
  if (!user.row().has(ability) || user.inside != 0 || (ability->leaps && !user.row().is_unit()))
    return Refusal::unable;
  if (!user.done) return Refusal::unfinished;
  if (!user.is_working()) return Refusal::unpowered;
  const std::optional<UpgradeId>& needs = ability->needs;
  if (needs && world.state().players[user.player].level_of(*needs) == 0) return Refusal::needs_research;
  if (ability->leaps && user.is_anchored()) return Refusal::deployed;
  if (user.powers->energy < ability->energy) return Refusal::too_little_energy;
  const bool is_on = ability->aim == Aiming::toggle && user.powers->is_under(ability);
  const bool is_ready =
      user.powers->cooldown_of(ability) == 0 && user.hp > ability->hp_cost && !user.is_stunned();
  return is_ready && !is_on ? Refusal::none : Refusal::not_ready;
}

bool acts_on(const Ability& ability, int player, const Thing& thing) {
  return thing.player != nobody && thing.inside == 0 && !thing.is_gone() &&
         (ability.affects == Affects::all ||
          (ability.affects == Affects::friends) == thing.is_friend_of(player));
}

bool is_in_range(const World& world, const Thing& user, const Order& order) {
  const Ability& ability = *order.ability;
  // A leap to a place may fall short, but one at a target acts on that.
  if (!ability.needs_aim() || (ability.leaps && ability.aim == Aiming::area)) return true;
  const Vec2 edge = user.box().nearest_to(order.place);
  const double reach = user.row().radius + ability.range;
  if (ability.aim == Aiming::area) return distance(edge, order.place) <= reach;
  const Thing* target = world.find(order.target);
  return target && Knowledge(world, user.player).sees(*target) && gap_between(edge, reach, *target) <= 0;
}

Refusal use_ability(World& world, Thing& user, const Order& order) {
  const Ability& ability = *order.ability;
  Thing* target = ability.aim == Aiming::target ? world.find(order.target) : nullptr;
  Vec2 place = target ? target->position : ability.aim == Aiming::area ? order.place : user.position;
  if (ability.leaps && ability.needs_aim()) {
    const std::optional<Vec2> end = end_of_leap(world, user, place, ability.range);
    if (!end) return Refusal::no_room;
    place = *end;
  }
  pay_for(user, ability);
  Event& told = world.tell(Happening::used, user, target);
  told.to = place;
  told.ability = ability.id;
  if (user.row().is_unit()) user.face(place);
  if (ability.leaps && ability.needs_aim()) {
    world.move(user, place);
    user.route = {};
    user.previous = place;
    bring_passengers_along(world, user);
  }

  State& state = world.state();
  const Zone zone{ability.id, user.player, user.id, place, state.tick + ability.lasts};
  if (ability.aim == Aiming::toggle) {
    user.powers.edit().effects.push_back({ability.id, 0});
  } else if (ability.lasts > 0) {
    if (state.zones.size() < most_zones) state.zones.push_back(zone);
  } else if (ability.radius > 0) {
    act_round(world, zone);
  } else if (target || ability.aim == Aiming::self) {
    act_on(world, ability, user.player, &user, target ? *target : user);
  }
  return Refusal::none;
}

void carry_out_use(World& world, Thing& unit) {
  if (unit.is_gone()) return;
  const Order order = unit.orders[0];
  const Ability& ability = *order.ability;
  const Thing* target = Knowledge(world, unit.player).find(order.target);
  if (ability.aim == Aiming::target && (!target || !acts_on(ability, unit.player, *target)))
    return finish_order(world, unit);
  Refusal refusal = check_ability(world, unit, order.ability);
  // An order that was queued behind another use waits out a short cooldown.
  const int cooldown = unit.powers->cooldown_of(order.ability);
  if (refusal == Refusal::not_ready && cooldown > 0 &&
      cooldown <= patience_in_waiting * game_info.ticks_per_second)
    refusal = Refusal::none;
  if (refusal == Refusal::none && !is_in_range(world, unit, order)) {
    unit.orders[0].place = target ? target->position : order.place;
    if (!unit.is_anchored() && walk_to(world, unit, unit.orders[0].place) == Journey::under_way &&
        !walks_in_vain(world, unit, order.target))
      return;
    refusal = Refusal::unreachable;
  }
  if (refusal == Refusal::none && cooldown > 0) {
    unit.route = {};
    return;
  }
  if (refusal == Refusal::none) refusal = use_ability(world, unit, order);
  if (refusal != Refusal::none)
    world.refuse(unit.player, refusal, unit.id, unit.kind, order.place).ability = order.ability;
  finish_order(world, unit);
}

void pulse_zones(World& world) {
  State& state = world.state();
  std::erase_if(state.zones, [&](const Zone& zone) { return zone.until <= state.tick; });
  for (const Zone& zone : state.zones) {
    const int begun = zone.until - zone.ability->lasts;
    if ((state.tick - begun) % ticks_between_pulses == 0) act_round(world, zone);
  }
}

}  // namespace quarters::outpost
