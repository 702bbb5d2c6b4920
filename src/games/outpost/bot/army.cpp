#include "games/outpost/bot/army.hpp"

namespace quarters::outpost {
namespace {

// An enemy this near to a building is attacking it.
constexpr double alarm_distance = 12;
constexpr double muster_distance = 11;
// Orders to places this close together are as good as the same.
constexpr double same_place = 4;

// Leaves alone those that are fighting, are there, or are on their way.
void send(const ThingList& units, Vec2 place, double near_enough, std::vector<Command>& commands) {
  Command command{.verb = Verb::attack, .place = place};
  for (const Thing* unit : units) {
    const bool is_bound_there = unit->is_ordered_to(Verb::attack)
                                    ? distance(unit->orders[0].place, place) < same_place
                                    : distance(unit->position, place) < near_enough;
    if (unit->foe == 0 && !is_bound_there) command.units.push_back(unit->id);
  }
  if (!command.units.empty()) commands.push_back(std::move(command));
}

const Thing* find_intruder(const Survey& survey) {
  ThingList intruders;
  for (const Thing* enemy : survey.enemy_units) {
    bool is_near = false;
    survey.sim.world().each_structure_near(
        square_round(enemy->position, alarm_distance), [&](const Thing& thing) {
          is_near = is_near || (thing.player == survey.player && gap_between(*enemy, thing) < alarm_distance);
        });
    // A neighbour's miners are no threat.
    if (is_near && !enemy->is_ordered_to(Verb::gather)) intruders.push_back(enemy);
  }
  return nearest_to(survey.home, intruders);
}

const Thing* find_prey(const Survey& survey, Vec2 from) {
  return nearest_to(from, survey.enemy_buildings.empty() ? survey.enemy_units : survey.enemy_buildings);
}

// Workers fight only for a base that has no soldiers left, and only inside it.
void call_up_workers(const Survey& survey, const Thing* intruder, bool has_guards,
                     std::vector<Command>& commands) {
  constexpr double militia_range = 8;
  const bool is_needed = intruder && !has_guards && distance(intruder->position, survey.home) < militia_range;
  Command command{.verb = is_needed ? Verb::attack : Verb::stop};
  if (is_needed) command.target = intruder->id;
  for (const Thing* worker : survey.workers) {
    const bool is_concerned = is_needed ? worker->is_ordered_to(Verb::gather) &&
                                              distance(worker->position, intruder->position) < militia_range
                                        : worker->is_ordered_to(Verb::attack);
    if (is_concerned) command.units.push_back(worker->id);
  }
  if (!command.units.empty()) commands.push_back(std::move(command));
}

}  // namespace

int Army::size_of_wave(const Survey& survey, const Temper& temper, int guards) const {
  const auto is_training = [](const Thing* building) { return building->progress > 0; };
  const bool is_growing = std::any_of(survey.buildings.begin(), survey.buildings.end(), is_training);
  const bool has_income = !survey.workers.empty() && !survey.bases.empty() && !survey.patches.empty();
  if (!is_growing && !has_income) return guards;
  const int peace_ends = temper.seconds_of_peace * game_info.ticks_per_second;
  if (survey.sim.state().tick < std::max(peace_ends, next_wave_tick_)) return 0;
  constexpr int largest_wave = 40;
  const int wanted =
      std::min({temper.first_wave + waves_sent_ * temper.wave_growth, temper.soldiers, largest_wave});
  return guards >= wanted ? wanted : 0;
}

void Army::think(const Survey& survey, const Temper& temper, std::vector<Command>& commands) {
  ThingList attackers;
  ThingList guards;
  for (const Thing* soldier : survey.soldiers)
    (soldier->id <= last_attacker_ ? attackers : guards).push_back(soldier);

  if (!attackers.empty()) {
    if (const Thing* prey = find_prey(survey, attackers.front()->position))
      send(attackers, prey->position, 0, commands);
  }
  const Thing* intruder = find_intruder(survey);
  call_up_workers(survey, intruder, !guards.empty(), commands);
  const Thing* prey = find_prey(survey, survey.home);
  if (guards.empty() || !prey) return;
  const auto strength = static_cast<int>(guards.size());
  if (intruder) {
    send(guards, intruder->position, 0, commands);
  } else if (const int wave = size_of_wave(survey, temper, strength); wave > 0) {
    last_attacker_ = guards[wave - 1]->id;
    next_wave_tick_ = survey.sim.state().tick + temper.seconds_between_waves * game_info.ticks_per_second;
    ++waves_sent_;
  } else {
    const Vec2 towards = prey->position - survey.home;
    const Vec2 wanted = survey.home + normalized(towards) * std::min(muster_distance, length(towards) / 4);
    const Thing& first = *guards.front();
    const Vec2 muster =
        survey.sim.world().navigator().nearest_reachable(first.position, wanted, first.row().radius);
    send(guards, muster, 2 + std::sqrt(strength) / 2, commands);
  }
}

void Army::describe(Fields& fields) {
  fields.required("waves_sent", waves_sent_, between(0, 1e7));
  fields.required("next_wave_tick", next_wave_tick_);
  fields.required("last_attacker", last_attacker_);
}

}  // namespace quarters::outpost
