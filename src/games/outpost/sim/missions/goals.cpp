#include "games/outpost/sim/missions/goals.hpp"

namespace quarters::outpost {
namespace {

bool is_of_sort(const Kind& kind, script::Sort sort) {
  switch (sort) {
    case script::Sort::any: break;
    case script::Sort::unit: return kind.is_unit();
    case script::Sort::building: return kind.is_building();
    case script::Sort::army: return kind.is_unit() && !kind.builds;
  }
  return true;
}

bool gathers_at(const World& world, const Thing& worker, Role role) {
  const Thing* source = worker.is_ordered_to(Verb::gather) ? world.find(worker.orders[0].target) : nullptr;
  return source && source->row().role == role;
}

bool stands_so(const World& world, const Thing& thing, script::Stand stand) {
  switch (stand) {
    case script::Stand::any: break;
    case script::Stand::idle:
      return thing.row().is_unit() && thing.orders.empty() && thing.foe == 0 && thing.inside == 0;
    case script::Stand::deployed: return thing.deployed && thing.weapon();
    case script::Stand::sheltered: return thing.is_passenger();
    case script::Stand::mining: return gathers_at(world, thing, Role::resource);
    case script::Stand::on_gas: return gathers_at(world, thing, Role::building);
    case script::Stand::rallied: return thing.works->rally.has_value();
    case script::Stand::unfinished: return !thing.done;
    case script::Stand::hurt: return thing.done && thing.hp < thing.row().hp;
    case script::Stand::cloaked: return thing.is_cloaked();
    case script::Stand::on_field: return thing.done && thing.on_field;
    case script::Stand::off_field:
      return thing.done && !thing.on_field && (thing.row().thrives || thing.row().needs_power);
  }
  return thing.done;
}

// Only what is whole counts as 100, and only what is empty as 0.
std::optional<std::int64_t> percentage_left(const World& world, const script::Condition& condition) {
  const bool of_shields = condition.measure == script::Measure::shields;
  double left = 0;
  double whole = 0;
  for (const int id : ids_of(world, condition.which)) {
    const Thing& thing = *world.find(id);
    left += of_shields ? thing.shield : thing.hp;
    whole += of_shields ? thing.row().shield : thing.row().hp;
  }
  if (whole <= 0) return std::nullopt;
  return left >= whole ? 100 : std::clamp(floor_to_int(100 * left / whole), left > 0 ? 1 : 0, 99);
}

bool holds(const World& world, const script::Condition& condition) {
  const auto measure = measure_of(world, condition);
  const int least = condition.at_least ? value_of(world, *condition.at_least) : condition.at_most ? 0 : 1;
  return measure && *measure >= least &&
         (!condition.at_most || *measure <= value_of(world, *condition.at_most));
}

void add_counter(const World& world, const script::Condition& condition, ShownGoal& shown) {
  const auto measure = measure_of(world, condition);
  if (!measure) return;
  const int wanted = value_of(world, condition.at_least.value_or(0));
  const int have = static_cast<int>(std::clamp<std::int64_t>(*measure, 0, wanted));
  const bool is_a_tally =
      condition.measure == script::Measure::things || condition.measure == script::Measure::variable;
  if (condition.measure == script::Measure::seconds) {
    if (condition.at_least) shown.seconds_left = wanted - have;
  } else if (is_a_tally && condition.at_most && value_of(world, *condition.at_most) == 0) {
    shown.things_left = static_cast<int>(*measure);
  } else if (wanted > 1) {
    shown.have = have;
    shown.wanted = wanted;
  }
}

}  // namespace

int unbounded_value_of(const World& world, const script::Amount& amount) {
  const Mission& mission = world.mission();
  return amount.variable.empty() ? amount.on(mission.difficulty)
                                 : world.state().variables[mission.variable_named(amount.variable)];
}

std::vector<int> ids_of(const World& world, const script::Filter& filter) {
  const int tag = world.mission().tag_named(filter.tag);
  const Rect area = filter.area ? static_cast<const Rect&>(*filter.area) : world.grid().bounds();
  std::vector<int> ids;
  for (const Thing& thing : world.state().things) {
    if (filter.player.value_or(thing.player) == thing.player &&
        filter.kind.value_or(thing.kind) == thing.kind && (tag == 0 || thing.tag == tag) &&
        area.contains(thing.position) && !thing.is_gone() && is_of_sort(thing.row(), filter.sort) &&
        stands_so(world, thing, filter.stand) && (!filter.under || thing.powers->is_under(*filter.under))) {
      ids.push_back(thing.id);
    }
  }
  return ids;
}

std::optional<std::int64_t> measure_of(const World& world, const script::Condition& condition) {
  const State& state = world.state();
  const Mission& mission = world.mission();
  const Player& player = state.players[condition.player];
  const Firings firings = condition.trigger.empty()
                              ? Firings{.count = 1}
                              : state.triggers[mission.trigger_named(condition.trigger)];
  switch (condition.measure) {
    case script::Measure::things: return std::ssize(ids_of(world, condition.which));
    case script::Measure::seconds:
      if (firings.count == 0) break;
      return (state.tick - firings.last_tick) / game_info.ticks_per_second;
    case script::Measure::fired: return firings.count;
    case script::Measure::goal:
      return state.goals[mission.goal_named(condition.goal)] == condition.status ? 1 : 0;
    case script::Measure::minerals: return player.minerals;
    case script::Measure::gas: return player.gas;
    case script::Measure::mined: return player.mined - player.gas_mined;
    case script::Measure::gas_mined: return player.gas_mined;
    case script::Measure::level: return player.level_of(condition.upgrade);
    case script::Measure::kills: return player.units_killed;
    case script::Measure::losses: return player.units_lost;
    case script::Measure::out: return player.out ? 1 : 0;
    case script::Measure::health:
    case script::Measure::shields: return percentage_left(world, condition);
    case script::Measure::variable: return state.variables[mission.variable_named(condition.variable)];
    case script::Measure::difficulty: return static_cast<int>(mission.difficulty) + 1;
    case script::Measure::any:
      return std::count_if(condition.of.begin(), condition.of.end(),
                           [&](const script::Condition& part) { return holds(world, part); });
    case script::Measure::all: return all_hold(world, condition.of) ? 1 : 0;
  }
  return std::nullopt;
}

bool all_hold(const World& world, const std::vector<script::Condition>& conditions) {
  return std::all_of(conditions.begin(), conditions.end(),
                     [&](const script::Condition& condition) { return holds(world, condition); });
}

std::vector<ShownGoal> shown_goals(const World& world) {
  std::vector<ShownGoal> shown;
  const std::vector<script::Goal>& goals = world.mission().goals;
  for (std::size_t index = 0; index < goals.size(); ++index) {
    const GoalStatus status = world.state().goals[index];
    if (status == GoalStatus::hidden) continue;
    shown.push_back({&goals[index], static_cast<int>(index), status});
    const auto& counted = goals[index].done_when.empty() ? goals[index].failed_when : goals[index].done_when;
    if (status == GoalStatus::open && !counted.empty()) add_counter(world, counted.front(), shown.back());
  }
  return shown;
}

}  // namespace quarters::outpost
