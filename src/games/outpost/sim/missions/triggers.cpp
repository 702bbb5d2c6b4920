#include "games/outpost/sim/missions/triggers.hpp"

#include "core/random.hpp"
#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/fate.hpp"
#include "games/outpost/sim/fog/sight.hpp"
#include "games/outpost/sim/missions/arrivals.hpp"
#include "games/outpost/sim/missions/goals.hpp"
#include "games/outpost/sim/movement/nearest.hpp"
#include "games/outpost/sim/obey.hpp"
#include "games/outpost/sim/orders.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_between_triggers = 6;
// Once their actions have gone through this many things, the triggers that are left wait for the next round.
constexpr std::int64_t most_things_in_a_round = 200'000;

std::int64_t things_handled_by(const World& world, const script::Action& action) {
  using script::Deed;
  // A new structure has the ground round it searched, and every team's knowledge of it redrawn.
  constexpr std::int64_t things_for_a_site = 2000;
  std::int64_t things = std::ssize(world.state().things);
  switch (action.deed) {
    case Deed::spawn:
      for (const script::Squad& squad : action.units) things += value_of(world, squad.count);
      return things;
    case Deed::build: return things + things_for_a_site * value_of(world, action.count);
    case Deed::order:
    case Deed::give:
    case Deed::remove:
    case Deed::hurt: return things;
    default: return things * script::count_of(action.of);
  }
}

// Each draw depends only on the seed and on how many came before it.
int draw_between(World& world, int one, int other) {
  int& draws = world.state().draws;
  draws = (draws + 1) % script::most_in_a_variable;
  Random random(world.seed() ^ static_cast<std::int64_t>(draws) << 32);
  return random.between(std::min(one, other), std::max(one, other));
}

void assign(World& world, const script::Action& action) {
  std::int64_t value = value_of(world, action.value);
  if (action.up_to) value = draw_between(world, static_cast<int>(value), value_of(world, *action.up_to));
  if (!action.of.empty()) value = measure_of(world, action.of.front()).value_or(0);
  int& variable = world.state().variables[world.mission().variable_named(action.variable)];
  if (action.deed == script::Deed::add) value += variable;
  variable = static_cast<int>(std::clamp<std::int64_t>(value, 0, script::most_in_a_variable));
}

void set_goal(World& world, std::size_t index, GoalStatus status) {
  GoalStatus& now = world.state().goals[index];
  if (now == status || now == GoalStatus::done || now == GoalStatus::failed) return;
  now = status;
  const Happening what = status == GoalStatus::open   ? Happening::goal_shown
                         : status == GoalStatus::done ? Happening::goal_done
                                                      : Happening::goal_failed;
  world.tell({.what = what, .other = static_cast<int>(index)});
}

template <class Fits>
const Thing* nearest_thing(const World& world, const Thing& unit, Vec2 place, Fits fits) {
  std::vector<const Thing*> things;
  for (const Thing& thing : world.state().things) {
    if (!thing.is_gone() && fits(thing)) things.push_back(&thing);
  }
  return things.empty() ? nullptr : nearest_to(world.ground_known_to(unit), place, things);
}

// An order that needs a target takes the nearest that suits, and an attack with no place the nearest enemy.
void order_by_script(World& world, const std::vector<int>& ids, const script::Action& action) {
  if (!action.order) return;
  for (int player = 0; player < std::ssize(world.state().players); ++player) {
    Command command{.verb = *action.order, .queue = action.queue};
    std::copy_if(ids.begin(), ids.end(), std::back_inserter(command.units), [&](int id) {
      const Thing& thing = *world.find(id);
      return thing.player == player && thing.row().is_unit();
    });
    if (command.units.empty()) continue;
    command.place = action.to ? static_cast<const Vec2&>(*action.to) : world.find(command.units[0])->position;
    if (needs_target(command.verb) || (command.verb == Verb::attack && !action.to)) {
      const Thing* target =
          nearest_thing(world, *world.find(command.units[0]), command.place, [&](const Thing& thing) {
            return check_target(thing, player, command.verb) == Refusal::none &&
                   thing.row().role != Role::obstacle;
          });
      if (!target) continue;
      command.place = target->position;
      if (needs_target(command.verb)) command.target = target->id;
    }
    obey(world, player, command);
  }
}

// What is inside something is safe, as it is from weapons.
void wear_down(World& world, Thing& thing, int points) {
  const Kind& kind = thing.row();
  if (thing.inside != 0 || (kind.is_neutral() && kind.role != Role::obstacle)) return;
  thing.hp = std::clamp(thing.hp - points, 0.0, kind.hp);
  if (!thing.is_gone() || thing.player == nobody) return;
  Player& loser = world.state().players[thing.player];
  ++(kind.is_unit() ? loser.units_lost : loser.buildings_lost);
}

// Passengers change sides with their shelter, and never without it. What a building had begun is lost.
void hand_over(World& world, Thing& thing, int player) {
  if (thing.player == nobody || thing.player == player || thing.is_passenger()) return;
  refund_the_unbegun(world.state(), thing);
  world.set_player(thing, player);
  for (const int id : thing.hold->passengers) {
    if (Thing* passenger = world.find(id)) world.set_player(*passenger, player);
  }
  thing.foe = 0;
  thing.works = {};
  if (thing.done) thing.progress = 0;
  if (thing.row().is_unit()) give_order(world, thing, {.verb = Verb::stop}, false);
  world.tell(Happening::handed_over, thing);
}

void tell_listeners(World& world, Happening what, const script::Action& action) {
  const auto others = static_cast<std::uint8_t>(action.listener ? ~(1 << *action.listener) : 0);
  world.tell({.what = what, .at = action.at, .to = action.at, .hidden_from = others});
}

void keep_message(World& world, int trigger, int action) {
  std::vector<Message>& messages = world.state().messages;
  if (messages.size() == most_messages) messages.erase(messages.begin());
  messages.push_back({world.state().tick, trigger, action});
}

void act(World& world, int trigger, int index) {
  using script::Deed;
  const Mission& mission = world.mission();
  const script::Action& action = mission.triggers[trigger].then[index];
  Player& player = world.state().players[action.player];
  switch (action.deed) {
    case Deed::say:
      keep_message(world, trigger, index);
      return tell_listeners(world, Happening::said, action);
    case Deed::show: return set_goal(world, mission.goal_named(action.goal), GoalStatus::open);
    case Deed::complete: return set_goal(world, mission.goal_named(action.goal), GoalStatus::done);
    case Deed::fail: return set_goal(world, mission.goal_named(action.goal), GoalStatus::failed);
    case Deed::ping: return tell_listeners(world, Happening::pinged, action);
    case Deed::look: return tell_listeners(world, Happening::looked, action);
    case Deed::reveal:
      return reveal(world.state(), player.team, action.at, action.radius,
                    value_of(world, action.seconds) * game_info.ticks_per_second);
    case Deed::spawn: return order_by_script(world, spawn_units(world, action), action);
    case Deed::build:
      // What the trigger has just removed must give up its ground first.
      settle_losses(world);
      return spawn_structures(world, action);
    case Deed::order: return order_by_script(world, ids_of(world, action.which), action);
    case Deed::give:
      for (const int id : ids_of(world, action.which)) hand_over(world, *world.find(id), action.player);
      return;
    case Deed::remove:
      for (const int id : ids_of(world, action.which)) world.withdraw(*world.find(id));
      return;
    case Deed::hurt:
      for (const int id : ids_of(world, action.which))
        wear_down(world, *world.find(id), value_of(world, action.value));
      return;
    case Deed::set:
    case Deed::add: return assign(world, action);
    case Deed::grant: return credit(player, {value_of(world, action.minerals), value_of(world, action.gas)});
    case Deed::win: return end_mission(world, true);
    case Deed::lose: return end_mission(world, false);
  }
}

void settle_goals(World& world) {
  const std::vector<script::Goal>& goals = world.mission().goals;
  const auto is_met = [&](const std::vector<script::Condition>& conditions) {
    return !conditions.empty() && all_hold(world, conditions);
  };
  for (std::size_t index = 0; index < goals.size(); ++index) {
    if (world.state().goals[index] != GoalStatus::open) continue;
    if (is_met(goals[index].failed_when)) {
      set_goal(world, index, GoalStatus::failed);
    } else if (is_met(goals[index].done_when)) {
      set_goal(world, index, GoalStatus::done);
    }
  }
}

}  // namespace

void run_mission(World& world) {
  State& state = world.state();
  if (state.tick % ticks_between_triggers != 0) return;
  settle_goals(world);
  std::int64_t handled = 0;
  for (int index = 0; index < std::ssize(state.triggers) && !state.over && handled < most_things_in_a_round;
       ++index) {
    const script::Trigger& trigger = world.mission().triggers[index];
    Firings& firings = state.triggers[index];
    const int every = value_of(world, trigger.every);
    const bool is_ready = firings.count == 0 ||
                          (every > 0 && state.tick - firings.last_tick >= every * game_info.ticks_per_second);
    if (!is_ready || !all_hold(world, trigger.when)) continue;
    firings = {firings.count + 1, state.tick};
    if (trigger.chance && draw_between(world, 1, 100) > value_of(world, *trigger.chance)) continue;
    for (int action = 0; action < std::ssize(trigger.then); ++action) {
      handled += things_handled_by(world, trigger.then[action]);
      act(world, index, action);
    }
    settle_losses(world);
    count_supply(state);
  }
}

}  // namespace quarters::outpost
