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
  }
  return thing.done;
}

// A clock that has not started has no measure.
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
  }
  return std::nullopt;
}

void add_counter(const World& world, const script::Condition& condition, ShownGoal& shown) {
  const auto measure = measure_of(world, condition);
  if (!measure) return;
  const int wanted = condition.at_least.value_or(0);
  const int have = static_cast<int>(std::clamp<std::int64_t>(*measure, 0, wanted));
  if (condition.measure == script::Measure::seconds) {
    if (condition.at_least) shown.seconds_left = wanted - have;
  } else if (condition.measure == script::Measure::things && condition.at_most == 0) {
    shown.things_left = static_cast<int>(*measure);
  } else if (wanted > 1) {
    shown.have = have;
    shown.wanted = wanted;
  }
}

}  // namespace

std::vector<int> ids_of(const World& world, const script::Filter& filter) {
  const int tag = world.mission().tag_named(filter.tag);
  const auto& box = filter.area;
  const Rect area = box ? Rect{(*box)[0], (*box)[1], (*box)[2], (*box)[3]} : world.grid().bounds();
  std::vector<int> ids;
  for (const Thing& thing : world.state().things) {
    if (filter.player.value_or(thing.player) == thing.player &&
        filter.kind.value_or(thing.kind) == thing.kind && (tag == 0 || thing.tag == tag) &&
        area.contains(thing.position) && !thing.is_gone() && is_of_sort(thing.row(), filter.sort) &&
        stands_so(world, thing, filter.stand)) {
      ids.push_back(thing.id);
    }
  }
  return ids;
}

bool all_hold(const World& world, const std::vector<script::Condition>& conditions) {
  return std::all_of(conditions.begin(), conditions.end(), [&](const script::Condition& condition) {
    const auto measure = measure_of(world, condition);
    return measure && *measure >= condition.at_least.value_or(condition.at_most ? 0 : 1) &&
           (!condition.at_most || *measure <= *condition.at_most);
  });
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
