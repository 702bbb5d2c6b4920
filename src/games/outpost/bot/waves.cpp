// When an army sends its guards out.

#include "games/outpost/bot/allies.hpp"
#include "games/outpost/bot/army.hpp"
#include "games/outpost/bot/raids.hpp"

namespace quarters::outpost::opponent {

bool Army::is_armed(const ThingList& units) {
  return std::any_of(units.begin(), units.end(),
                     [](const Thing* unit) { return unit->row().weapon.has_value(); });
}

bool Army::is_at_full_supply(const Situation& situation) {
  return situation.purse.supply >= situation.rules.most_supply - 12;
}

double Army::size_of_next_wave(const Thought& thought) const {
  constexpr double largest_wave = 80;
  const Temper& temper = thought.temper;
  const int now = thought.situation.tick;
  const double planned = (temper.first_wave + waves_sent_ * temper.wave_growth) * thought.plan.patience;
  // An army that has had long enough to grow is as large as it is going to be.
  const double overdue = std::max(0, now - std::max(next_wave_tick_, ticks_in(480))) / double{ticks_in(180)};
  return std::min({planned, largest_wave,
                   std::max(temper.army_allowed_at(now) * 0.7, temper.is_cunning ? 40.0 : 0.0)}) /
         (1 + overdue);
}

void Army::send_wave(const Thought& thought, ThingList& guards, bool is_all_in) {
  const Situation& situation = thought.situation;
  const Temper& temper = thought.temper;
  if (situation.players == 1 || !is_armed(guards) || squads_.size() >= most_squads ||
      situation.tick < next_wave_tick_)
    return;
  if (!is_all_in && situation.tick < ticks_in(temper.seconds_of_peace)) return;

  ThingList wave = is_all_in ? guards : those_within(16, thought.muster, guards);
  // Transports stay for their own work, but for one that is the wave's only detector.
  const bool only_flyers_go = thought.needs_wings && !situation.enemy_buildings.empty();
  const ThingList detectors = those_that(wave, [](const Thing& unit) { return unit.row().detects; });
  std::erase_if(wave, [&](const Thing* unit) {
    const Kind& kind = unit->row();
    const bool must_detect = kind.detects && unit == detectors.front() && !only_flyers_go;
    return (only_flyers_go && !kind.flies) || (kind.carries > 0 && !kind.weapon && !must_detect);
  });
  if (wave.empty()) return;
  const bool is_following_up =
      temper.commits && std::any_of(squads_.begin(), squads_.end(), [](const Squad& squad) {
        return !squad.is_retreating() && !squad.is_a_raid() && supply_of(squad.members()) >= 8;
      });
  if (!is_all_in) {
    constexpr double follow_up = 10;
    const bool is_a_search = thought.needs_wings && !only_flyers_go;
    const bool joins_an_ally = temper.commits && !allied_attack(situation).empty();
    const double wanted = is_a_search                        ? 1
                          : is_following_up || joins_an_ally ? follow_up
                                                             : size_of_next_wave(thought);
    const Thing* prey = prey_for(thought, thought.muster);
    const double theirs = prey ? thought.intel.army_of(prey->player) +
                                     strength_of(those_within(14, prey->position, situation.enemy_buildings))
                               : thought.intel.strongest_army();
    const bool is_a_match =
        is_following_up || joins_an_ally || !temper.commits || strength_of(wave) >= 1.3 * theirs;
    const bool cannot_grow =
        is_at_full_supply(situation) && (only_flyers_go || 2 * wave.size() > guards.size());
    if (!cannot_grow && (supply_of(wave) < wanted || !is_a_match)) return;
    while (!temper.commits && !is_a_search &&
           supply_of(wave) - weight_in_supply(wave.back()->row()) >= wanted)
      wave.pop_back();
  }
  if (!is_armed(wave)) return;
  if (const ThingList party = second_front(thought, wave);
      !party.empty() && squads_.size() + 1 < most_squads) {
    squads_.emplace_back(party, situation.tick, true).call_roll(guards);
    for (const Thing* unit : party) std::erase(wave, unit);
  }
  squads_.emplace_back(wave, situation.tick).call_roll(guards);
  if (!is_following_up) waves_sent_ = std::min(waves_sent_ + 1, most_waves_counted);
  const int seconds_to_wait = is_all_in ? 5 : temper.commits ? 10 : temper.seconds_between_waves;
  next_wave_tick_ = situation.tick + ticks_in(seconds_to_wait);
}

void Army::send_raid(const Thought& thought, ThingList& guards) {
  const int now = thought.situation.tick;
  const auto is_a_raid = [](const Squad& squad) { return squad.is_a_raid(); };
  // It does not spare them while the enemy's army is the stronger.
  if (!thought.temper.is_cunning || now < next_raid_tick_ || squads_.size() >= most_squads ||
      std::any_of(squads_.begin(), squads_.end(), is_a_raid) ||
      thought.intel.strongest_army() > strength_of(thought.situation.soldiers))
    return;
  const Kind* worker = thought.repertoire.worker;
  const ThingList party = pick_raiders(guards, worker ? 1.1 * worker->speed : 0, thought.plan.raid_price);
  if (party.empty() || !base_to_raid(thought, thought.muster, 0.6 * strength_of(party), main_goal())) return;
  squads_.emplace_back(party, now, true).call_roll(guards);
  next_raid_tick_ = now + ticks_in(thought.plan.seconds_between_raids);
}

void Army::answer_ping(const Thought& thought, ThingList& guards) {
  const int now = thought.situation.tick;
  if (!thought.ping || squads_.size() >= most_squads || thought.is_dangerous(thought.muster)) return;
  const ThingList party = those_that(guards, [&](const Thing& guard) {
    return guard.row().flies ||
           thought.chart.joins(guard.position, thought.chart.in_reach_towards(*thought.ping));
  });
  if (is_armed(party) && (squads_.empty() || supply_of(party) >= 8))
    squads_.emplace_back(party, now).call_roll(guards);
}

}  // namespace quarters::outpost::opponent
