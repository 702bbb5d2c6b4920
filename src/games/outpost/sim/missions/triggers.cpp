#include "games/outpost/sim/missions/triggers.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/fate.hpp"
#include "games/outpost/sim/fog/sight.hpp"
#include "games/outpost/sim/missions/goals.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/nearest.hpp"
#include "games/outpost/sim/movement/spots.hpp"
#include "games/outpost/sim/obey.hpp"
#include "games/outpost/sim/orders.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_between_triggers = 6;
// Once their actions have gone through this many things, the triggers that are left wait for the next round.
constexpr std::int64_t most_things_in_a_round = 200'000;

std::int64_t things_handled_by(const State& state, const script::Action& action) {
  using script::Deed;
  const Deed deed = action.deed;
  if (deed != Deed::spawn && deed != Deed::order && deed != Deed::give && deed != Deed::remove) return 0;
  std::int64_t things = std::ssize(state.things);
  for (const script::Squad& squad : action.units) things += squad.count;
  return things;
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
    command.place = action.to.value_or(world.find(command.units[0])->position);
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

void spawn(World& world, const script::Action& action) {
  constexpr double widest = 0.5;
  const Vec2 wanted = world.grid().bounds().grown(-widest).nearest_to(action.at);
  const std::optional<Vec2> gate = world.ground_on_foot(widest).open_near(wanted);
  if (!gate || world.state().players[action.player].out) return;
  std::vector<KindId> kinds;
  for (const script::Squad& squad : action.units) kinds.insert(kinds.end(), squad.count, squad.kind);
  // Larger ones find room round their spots.
  Kind walker;
  walker.radius = widest;
  const std::vector<Vec2> spots =
      Spots().take_round(world, action.player, walker, *gate, static_cast<int>(kinds.size()));
  std::vector<int> ids;
  for (std::size_t index = 0; index < kinds.size() && !world.is_full(); ++index) {
    const auto room = room_near(world, Thing{.kind = kinds[index]}, spots[index], 1);
    if (!room) break;
    Thing& unit = world.add(kinds[index], action.player, *room);
    unit.tag = world.mission().tag_named(action.tag);
    world.tell(Happening::spawned, unit);
    ids.push_back(unit.id);
  }
  order_by_script(world, ids, action);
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

void say(World& world, int trigger, int action) {
  std::vector<Message>& messages = world.state().messages;
  if (messages.size() == most_messages) messages.erase(messages.begin());
  messages.push_back({world.state().tick, trigger, action});
  world.tell({.what = Happening::said});
}

void act(World& world, int trigger, int index) {
  using script::Deed;
  const Mission& mission = world.mission();
  const script::Action& action = mission.triggers[trigger].then[index];
  Player& player = world.state().players[action.player];
  switch (action.deed) {
    case Deed::say: return say(world, trigger, index);
    case Deed::show: return set_goal(world, mission.goal_named(action.goal), GoalStatus::open);
    case Deed::complete: return set_goal(world, mission.goal_named(action.goal), GoalStatus::done);
    case Deed::fail: return set_goal(world, mission.goal_named(action.goal), GoalStatus::failed);
    case Deed::ping: return world.tell({.what = Happening::pinged, .at = action.at, .to = action.at});
    case Deed::reveal:
      return reveal(world.state(), player.team, action.at, action.radius,
                    action.seconds * game_info.ticks_per_second);
    case Deed::spawn: return spawn(world, action);
    case Deed::order: return order_by_script(world, ids_of(world, action.which), action);
    case Deed::give:
      for (const int id : ids_of(world, action.which)) hand_over(world, *world.find(id), action.player);
      return;
    case Deed::remove:
      for (const int id : ids_of(world, action.which)) world.withdraw(*world.find(id));
      return;
    case Deed::grant: return credit(player, action.amount);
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
    const bool is_ready =
        firings.count == 0 ||
        (trigger.every > 0 && state.tick - firings.last_tick >= trigger.every * game_info.ticks_per_second);
    if (!is_ready || !all_hold(world, trigger.when)) continue;
    firings = {firings.count + 1, state.tick};
    for (int action = 0; action < std::ssize(trigger.then); ++action) {
      handled += things_handled_by(state, trigger.then[action]);
      act(world, index, action);
    }
    settle_losses(world);
    count_supply(state);
  }
}

}  // namespace quarters::outpost
