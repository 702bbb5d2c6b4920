#include "games/outpost/sim/powers/obey_use.hpp"

#include "games/outpost/sim/fate.hpp"
#include "games/outpost/sim/movement/nearest.hpp"
#include "games/outpost/sim/orders.hpp"
#include "games/outpost/sim/powers/abilities.hpp"
#include "games/outpost/sim/powers/effects.hpp"

namespace quarters::outpost {
namespace {

bool switches_off(const Command& command) { return command.ability->aim == Aiming::toggle && !command.on; }

bool can_walk_up(const Thing& user) { return user.row().is_unit() && !user.is_anchored(); }

Refusal check_user(const World& world, const Thing& user, const Command& command, const Order& order) {
  if (switches_off(command)) return user.row().has(command.ability) ? Refusal::none : Refusal::unable;
  if (const Refusal refusal = check_ability(world, user, command.ability); refusal != Refusal::none)
    return refusal;
  if (command.queue && user.orders.size() >= most_queued_orders) return Refusal::queue_full;
  return can_walk_up(user) || is_in_range(world, user, order) ? Refusal::none : Refusal::unreachable;
}

Verdict choose_users(World& world, int player, const Command& command, const Order& order,
                     std::vector<Thing*>& users) {
  const Knowledge known = Knowledge::behind(world, player, command.by_sight);
  Verdict if_none{Refusal::no_units};
  for (const int id : command.units) {
    if (const Refusal refusal = check_owner(known, player, id); refusal != Refusal::none)
      return {refusal, id};
    Thing* user = world.find(id);
    const Refusal refusal = check_user(world, *user, command, order);
    if (refusal == Refusal::none) users.push_back(user);
    if (refusal != Refusal::none && (if_none.thing == 0 || if_none.refusal == Refusal::unable))
      if_none = {refusal, id};
  }
  sort_by_id(users);
  return users.empty() ? if_none : Verdict{};
}

// Of those that are not already on their way to use it, so that each command takes another: one in range, or
// else the nearest by the walk.
int best_user(const World& world, const std::vector<Thing*>& users, const Order& order) {
  const auto rank = [&](const Thing* user) {
    const auto is_the_same = [&](const Order& other) {
      return other.verb == Verb::use && other.ability == order.ability;
    };
    return std::pair(std::count_if(user->orders.begin(), user->orders.end(), is_the_same),
                     !is_in_range(world, *user, order));
  };
  const Thing* in_a_line = *std::min_element(users.begin(), users.end(), [&](const Thing* a, const Thing* b) {
    return std::pair(rank(a), distance(a->position, order.place)) <
           std::pair(rank(b), distance(b->position, order.place));
  });
  if (users.size() == 1 || !rank(in_a_line).second || in_a_line->row().flies) return in_a_line->id;
  std::vector<const Thing*> equals(users.begin(), users.end());
  std::erase_if(equals, [&](const Thing* user) { return rank(user) != rank(in_a_line); });
  return nearest_to(world.ground_known_to(*in_a_line), order.place, equals)->id;
}

// One that is in range uses it at once, and goes on with what it was doing.
Refusal set_about(World& world, Thing& user, const Order& order, bool queue) {
  if (user.is_gone()) return Refusal::none;
  if (can_walk_up(user) && ((queue && !user.orders.empty()) || !is_in_range(world, user, order))) {
    give_order(world, user, order, queue);
    return Refusal::none;
  }
  const Refusal refusal = use_ability(world, user, order);
  if (refusal == Refusal::none && order.ability->leaps) give_order(world, user, {.verb = Verb::stop}, false);
  return refusal;
}

}  // namespace

Verdict order_use(World& world, int player, const Command& command) {
  const Ability& ability = *command.ability;
  Order order{.verb = Verb::use, .ability = command.ability};
  if (ability.aim == Aiming::area) order.place = world.grid().bounds().grown(-0.5).nearest_to(command.place);
  if (ability.aim == Aiming::target) {
    order.target = command.target.value_or(0);
    const Thing* target = Knowledge(world, player).find(order.target);
    if (!target) return {Refusal::no_such_thing, order.target};
    if (!acts_on(ability, player, *target)) return {Refusal::bad_target, order.target};
    order.place = target->position;
  }
  std::vector<Thing*> users;
  if (const Verdict verdict = choose_users(world, player, command, order, users); verdict.refuses())
    return verdict;
  if (ability.needs_aim() && !ability.leaps) users = {world.find(best_user(world, users, order))};

  Verdict verdict{Refusal::no_room, users.front()->id};
  for (Thing* user : users) {
    if (switches_off(command)) switch_off(world, *user, command.ability);
    if (switches_off(command) || set_about(world, *user, order, command.queue) == Refusal::none) verdict = {};
  }
  settle_losses(world);
  return verdict;
}

}  // namespace quarters::outpost
