#include "games/outpost/sim/obey.hpp"

#include "games/outpost/sim/accounts.hpp"
#include "games/outpost/sim/construction.hpp"
#include "games/outpost/sim/orders.hpp"
#include "games/outpost/sim/planning.hpp"
#include "games/outpost/sim/training.hpp"
#include "games/outpost/sim/walking.hpp"

namespace quarters::outpost {
namespace {

struct Verdict {
  Refusal refusal = Refusal::none;
  // The id at fault.
  int thing = 0;
};

bool is_able(const Kind& kind, const Command& command) {
  switch (command.verb) {
    case Verb::attack: return kind.weapon || !command.target;
    case Verb::gather: return kind.load > 0;
    case Verb::repair:
    case Verb::build: return kind.builds;
    default: return true;
  }
}

bool is_fit_target(const Thing& target, int player, Verb verb) {
  if (verb == Verb::attack) return target.is_enemy_of(player);
  if (verb == Verb::gather) return target.row().is_resource();
  return target.player == player && target.row().is_building();
}

// Of a mixed selection, those that can carry the order out do, and the rest go on as they were.
Verdict choose_units(World& world, int player, const Command& command, std::vector<Thing*>& units) {
  if (command.units.empty()) return {Refusal::no_units};
  for (const int id : command.units) {
    Thing* unit = world.find(id);
    if (!unit) return {Refusal::no_such_thing, id};
    if (unit->player != player) return {Refusal::not_yours, id};
    if (!unit->row().is_unit()) return {Refusal::not_a_unit, id};
    if (!is_able(unit->row(), command) || (command.verb == Verb::build && !units.empty())) continue;
    if (command.queue && unit->orders.size() >= most_queued_orders) return {Refusal::queue_full, id};
    units.push_back(unit);
  }
  if (units.empty()) return {Refusal::unable, command.units[0]};
  std::sort(units.begin(), units.end(), [](const Thing* a, const Thing* b) { return a->id < b->id; });
  units.erase(std::unique(units.begin(), units.end()), units.end());
  return {};
}

Verdict order_units(World& world, int player, const Command& command) {
  std::vector<Thing*> units;
  if (const Verdict verdict = choose_units(world, player, command, units); verdict.refusal != Refusal::none) {
    return verdict;
  }
  // A replay holds only the fields that the verb uses, so no other may bear on the state.
  const Verb verb = command.verb;
  Order order{.verb = verb};
  if (verb == Verb::gather || verb == Verb::repair || (verb == Verb::attack && command.target)) {
    order.target = command.target.value_or(0);
    const Thing* target = world.find(order.target);
    if (!target) return {Refusal::no_such_thing, order.target};
    if (!is_fit_target(*target, player, verb)) return {Refusal::bad_target, order.target};
    order.place = target->position;
  } else if (verb == Verb::build) {
    const Kind& kind = kind_of(command.kind);
    const Thing& builder = *units[0];
    const Refusal refusal = check_site(world, player, kind, command.place);
    if (refusal != Refusal::none) return {refusal, builder.id};
    const Rect site = kind.footprint(command.place);
    if (!can_get_beside(world, builder, site)) return {Refusal::unreachable, builder.id};
    order.kind = kind.id;
    order.place = site.centre();
  } else if (verb != Verb::stop && verb != Verb::hold) {
    order.place = command.place;
  }
  if (units.size() > 1 && (verb == Verb::move || verb == Verb::patrol || verb == Verb::attack))
    order.part = begin_march(world.state(), order.place);
  for (Thing* unit : units) give_order(world, *unit, order, command.queue);
  return {};
}

Verdict set_rally(const World& world, Thing& building, const Command& command) {
  if (!trains_units(building.kind)) return {Refusal::unable, building.id};
  if (!command.target) {
    building.rally = Rally{command.place};
    return {};
  }
  const Thing* target = world.find(*command.target);
  if (!target) return {Refusal::no_such_thing, *command.target};
  building.rally = Rally{target->position, target->id};
  return {};
}

Verdict cancel(World& world, Thing& building) {
  Player& player = world.state().players[building.player];
  if (!building.done) {
    refund(player, building.row());
    building.hp = 0;
  } else if (building.queue.empty()) {
    return {Refusal::nothing_to_cancel, building.id};
  } else {
    refund(player, kind_of(building.queue.back()));
    building.queue.pop_back();
    if (building.queue.empty()) building.progress = 0;
  }
  settle_losses(world);
  return {};
}

Verdict order_building(World& world, int player, const Command& command) {
  const Refusal refusal = command.verb == Verb::train
                              ? check_training(world, player, command.building, kind_of(command.kind))
                              : check_building(world, player, command.building);
  if (refusal != Refusal::none) return {refusal, command.building};
  Thing& building = *world.find(command.building);
  if (command.verb == Verb::rally) return set_rally(world, building, command);
  if (command.verb == Verb::cancel) return cancel(world, building);
  pay_for(world.state().players[player], kind_of(command.kind));
  building.queue.push_back(command.kind);
  return {};
}

}  // namespace

void obey(World& world, int player, const Command& command) {
  const Verdict verdict = world.state().players[player].out ? Verdict{Refusal::player_is_out}
                          : is_for_building(command.verb)   ? order_building(world, player, command)
                                                            : order_units(world, player, command);
  if (verdict.refusal != Refusal::none) {
    world.refuse(player, verdict.refusal, verdict.thing, command.kind, command.place);
  }
}

}  // namespace quarters::outpost
