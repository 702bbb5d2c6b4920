#include "games/outpost/sim/obey.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/economy/construction.hpp"
#include "games/outpost/sim/economy/obey_building.hpp"
#include "games/outpost/sim/fate.hpp"
#include "games/outpost/sim/fighting/combat.hpp"
#include "games/outpost/sim/fighting/healing.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"
#include "games/outpost/sim/movement/planning.hpp"
#include "games/outpost/sim/movement/walking.hpp"
#include "games/outpost/sim/orders.hpp"
#include "games/outpost/sim/powers/obey_use.hpp"

namespace quarters::outpost {
namespace {

bool has_target(const Command& command) {
  return needs_target(command.verb) || (command.verb == Verb::attack && command.target);
}

// Whether the unit will be deployed when the command's turn comes.
bool will_be_deployed(const Thing& unit, const Command& command) {
  bool deployed = unit.deployed;
  for (const Order& order : command.queue ? std::span(unit.orders) : std::span<const Order>()) {
    if (order.verb == Verb::deploy || order.verb == Verb::undeploy) deployed = order.verb == Verb::deploy;
  }
  return deployed;
}

// What depends on both the unit and one of its own player's things.
Refusal check_pairing(const World& world, const Thing& unit, const Command& command) {
  const Thing* target = has_target(command) ? world.find(command.target.value_or(0)) : nullptr;
  if (!target || !target->is_friend_of(unit.player)) return Refusal::none;
  if (command.verb == Verb::heal) return can_heal(unit, *target) ? Refusal::none : Refusal::bad_target;
  if (command.verb != Verb::enter || target->player != unit.player || !holds_passengers(target->row()))
    return Refusal::none;
  if (!can_board(unit.row(), target->row())) return Refusal::unable;
  return has_room_for(world, *target, unit.row()) ? Refusal::none : Refusal::shelter_full;
}

bool can_hit(const Thing& unit, const Thing& target) {
  const Kind& kind = unit.row();
  const Weapon* weapon = unit.deployed && kind.deploys ? &kind.deploys->weapon
                         : kind.weapon                 ? &*kind.weapon
                                                       : nullptr;
  return weapon && weapon->reaches(target.row().flies);
}

Refusal check_unit(const World& world, const Thing& unit, const Command& command) {
  const Verb verb = command.verb;
  if (!knows_how(unit.row(), verb) || unit.is_passenger()) return Refusal::unable;
  if (has_target(command) && command.target == unit.id) return Refusal::bad_target;
  if (verb == Verb::build && command.kind->is_building() && command.kind->faction != unit.row().faction)
    return Refusal::unable;
  if (verb == Verb::drop && unit.hold->passengers.empty() && !command.queue) return Refusal::nobody_inside;
  if (const Refusal refusal = check_pairing(world, unit, command); refusal != Refusal::none) return refusal;
  if (verb == Verb::deploy && world.state().players[unit.player].level_of(Benefit::deploying) == 0)
    return Refusal::needs_research;
  const bool moves = verb == Verb::move || verb == Verb::patrol || verb == Verb::drop ||
                     verb == Verb::build || needs_target(verb) || (verb == Verb::attack && !command.target);
  return moves && will_be_deployed(unit, command) ? Refusal::deployed : Refusal::none;
}

// Of a mixed selection, those that can carry the order out do, and the rest go on as they were.
Verdict choose_units(World& world, int player, const Command& command, std::vector<Thing*>& units) {
  const Knowledge known = Knowledge::behind(world, player, command.by_sight);
  Verdict if_none{Refusal::no_units};
  for (const int id : command.units) {
    if (const Refusal refusal = check_owner(known, player, id); refusal != Refusal::none)
      return {refusal, id};
    Thing* unit = world.find(id);
    if (!unit->row().is_unit()) return {Refusal::not_a_unit, id};
    if (const Refusal refusal = check_unit(world, *unit, command); refusal != Refusal::none) {
      if (if_none.thing == 0 || if_none.refusal == Refusal::unable) if_none = {refusal, id};
    } else if (command.verb != Verb::build || units.empty()) {
      if (command.queue && unit->orders.size() >= most_queued_orders) return {Refusal::queue_full, id};
      units.push_back(unit);
    }
  }
  if (units.empty()) return if_none;
  sort_by_id(units);
  return {};
}

Verdict aim_order(const World& world, int player, int id, Order& order) {
  const Knowledge known = Knowledge::behind(world, player, order.by_sight);
  const Thing* target = known.find(id);
  if (!target || target->is_hidden_from(player)) return {Refusal::no_such_thing, id};
  if (const Thing* refinery = known.find(target->cover); refinery && order.verb == Verb::gather)
    target = refinery;
  order.target = target->id;
  order.place = target->position;
  return {check_target(*target, player, order.verb), id};
}

Verdict site_order(const World& world, const Thing& builder, const Command& command, Order& order) {
  const Kind& kind = kind_of(command.kind);
  const Knowledge known = Knowledge::behind(world, builder.player, command.by_sight);
  const Refusal refusal = check_site(world, known, builder.player, kind, command.place);
  if (refusal != Refusal::none) return {refusal, builder.id};
  const Rect site = site_for(known, kind, command.place);
  order.kind = kind.id;
  order.place = site.centre();
  return {can_get_beside(world, builder, site) ? Refusal::none : Refusal::unreachable, builder.id};
}

// A gatherer that only begins a building goes back to its gathering, after any others that it is to begin.
void give_and_resume(World& world, Thing& unit, const Order& order, bool queue) {
  const bool resumes = order.verb == Verb::build && order.kind->grows == Growth::alone &&
                       !unit.orders.empty() && unit.orders.back().verb == Verb::gather &&
                       unit.orders.back().target != 0;
  if (!resumes) return give_order(world, unit, order, queue);
  const Order& last = unit.orders.back();
  const Order work{
      .verb = Verb::gather, .target = last.target, .place = last.place, .by_sight = last.by_sight};
  if (queue && unit.orders.size() > 1) unit.orders.pop_back();
  give_order(world, unit, order, queue);
  give_order(world, unit, work, true);
}

Verdict order_units(World& world, int player, const Command& command) {
  std::vector<Thing*> units;
  Verdict verdict = choose_units(world, player, command, units);
  if (verdict.refuses()) return verdict;
  // A replay holds only the fields that the verb uses, so no other may bear on the state.
  const Verb verb = command.verb;
  const bool travels = verb == Verb::move || verb == Verb::patrol || verb == Verb::attack;
  Order order{.verb = verb, .by_sight = command.by_sight};
  if (has_target(command)) {
    verdict = aim_order(world, player, command.target.value_or(0), order);
  } else if (verb == Verb::build) {
    verdict = site_order(world, *units[0], command, order);
  } else if (travels || verb == Verb::drop) {
    order.place = command.place;
  }
  if (verdict.refuses()) return verdict;
  const Thing* foe =
      verb == Verb::attack ? Knowledge::behind(world, player, order.by_sight).find(order.target) : nullptr;
  const auto is_armed = [](const Thing* unit) { return unit->row().weapon.has_value(); };
  if (foe && std::any_of(units.begin(), units.end(), is_armed) &&
      std::none_of(units.begin(), units.end(), [&](const Thing* unit) { return can_hit(*unit, *foe); }))
    return {Refusal::out_of_reach, foe->id};
  if (units.size() > 1 && travels) order.part = begin_march(world.state(), order.place);
  for (Thing* unit : units) {
    Order own = order;
    // A medic goes along with an attack, and so does whoever cannot hit its target.
    if (foe && !can_hit(*unit, *foe)) own.target = 0;
    if (will_be_deployed(*unit, command)) own.part.reset();
    give_and_resume(world, *unit, own, command.queue);
  }
  return {};
}

void ping(World& world, int player, Vec2 place) {
  place = world.grid().bounds().nearest_to(place);
  world.state().players[player].ping = {world.state().tick, place};
  world.tell({.what = Happening::pinged, .player = player, .at = place, .to = place});
}

}  // namespace

Refusal check_owner(const Knowledge& known, int player, int id) {
  const Thing* thing = known.find(id);
  if (!thing || thing->is_hidden_from(player)) return Refusal::no_such_thing;
  return thing->player == player ? Refusal::none : Refusal::not_yours;
}

void sort_by_id(std::vector<Thing*>& things) {
  std::sort(things.begin(), things.end(), [](const Thing* a, const Thing* b) { return a->id < b->id; });
  things.erase(std::unique(things.begin(), things.end()), things.end());
}

bool knows_how(const Kind& kind, Verb verb) {
  switch (verb) {
    case Verb::gather: return kind.load > 0;
    case Verb::repair: return kind.repairs;
    case Verb::use: return !kind.abilities.empty();
    case Verb::drop: return kind.carries > 0;
    case Verb::build: return kind.builds;
    case Verb::heal: return kind.is_unit() && kind.heals;
    case Verb::enter: return can_ride(kind);
    case Verb::deploy:
    case Verb::undeploy: return kind.deploys.has_value();
    default: return kind.is_unit() && is_for_units(verb);
  }
}

Refusal check_target(const Thing& target, int player, Verb verb) {
  const Kind& kind = target.row();
  const bool is_ours = target.player == player;
  const auto only_if = [](bool is_fit) { return is_fit ? Refusal::none : Refusal::bad_target; };
  switch (verb) {
    case Verb::attack: return only_if(is_fair_game(target, player));
    case Verb::gather:
      if (kind.is_resource()) return kind.yields == Resource::gas ? Refusal::needs_refinery : Refusal::none;
      return kind.stands_on && !is_ours ? Refusal::needs_refinery : only_if(target.under != 0);
    case Verb::repair: return only_if(can_be_repaired_by(player, target));
    case Verb::heal:
      return only_if(target.is_friend_of(player) && kind.is_unit() && (kind.infantry || kind.shield > 0) &&
                     target.inside == 0);
    default:
      if (!is_ours || !holds_passengers(kind)) return Refusal::bad_target;
      if (!target.done) return Refusal::unfinished;
      return kind.is_unit() || std::ssize(target.hold->passengers) < kind.shelters ? Refusal::none
                                                                                   : Refusal::shelter_full;
  }
}

bool may_touch_fog(const World& world, int player, const Command& command) {
  if (world.state().sights.empty() || command.verb >= Verb::surrender) return false;
  const auto is_foreign = [&](int id) {
    const Thing* thing = world.find(id);
    return !thing || thing->player != player;
  };
  const bool is_aimed = has_target(command) || (command.verb == Verb::rally && command.target);
  if (command.verb == Verb::build || (is_aimed && is_foreign(command.target.value_or(0)))) return true;
  return is_for_building(command.verb) ? is_foreign(command.building)
                                       : std::any_of(command.units.begin(), command.units.end(), is_foreign);
}

void obey(World& world, int player, const Command& command) {
  const bool is_out = world.state().players[player].out;
  if (!is_out && command.verb == Verb::surrender) return surrender(world, player);
  if (!is_out && command.verb == Verb::ping) return ping(world, player, command.place);
  const Verdict verdict = is_out                          ? Verdict{Refusal::player_is_out}
                          : command.verb == Verb::use     ? order_use(world, player, command)
                          : is_for_building(command.verb) ? order_building(world, player, command)
                                                          : order_units(world, player, command);
  if (!verdict.refuses()) return;
  Event& refused = world.refuse(player, verdict.refusal, verdict.thing, command.kind, command.place);
  refused.upgrade = command.upgrade;
  if (command.verb == Verb::use) {
    refused.ability = command.ability;
    if (const Thing* target = Knowledge(world, player).find(command.target.value_or(0)))
      refused.at = target->position;
    if (verdict.refusal == Refusal::no_room) refused.kind = world.find(verdict.thing)->kind;
  }
  if (command.verb == Verb::unload && verdict.refusal == Refusal::no_room) {
    const Thing& shelter = *world.find(command.building);
    refused.kind = world.find(shelter.hold->passengers[0])->kind;
    refused.at = shelter.position;
  }
}

}  // namespace quarters::outpost
