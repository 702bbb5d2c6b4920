#include "games/outpost/bot/army.hpp"

#include "games/outpost/bot/allies.hpp"
#include "games/outpost/bot/raids.hpp"
#include "games/outpost/bot/strength.hpp"
#include "games/outpost/bot/tactics.hpp"

namespace quarters::outpost::opponent {
namespace {

// With no means to make more soldiers, waiting gains nothing.
bool is_spent(const Thought& thought) {
  const Situation& situation = thought.situation;
  const auto is_training = [](const Thing* building) { return building->done && building->progress > 0; };
  if (std::any_of(situation.buildings.begin(), situation.buildings.end(), is_training)) return false;
  const auto is_earning = [](const Thing* worker) {
    return worker->is_ordered_to(Verb::gather) || worker->is_ordered_to(Verb::build);
  };
  const bool has_income = !situation.workers.empty() && !situation.bases.empty() &&
                          (situation.has_minerals_at_a_base() ||
                           (!situation.free_fields().empty() &&
                            std::any_of(situation.workers.begin(), situation.workers.end(), is_earning)));
  const auto is_on_offer = [&](const Kind* unit) {
    return unit->weapon && situation.may_make(*unit) && situation.has_finished(unit->from) &&
           situation.purse.minerals >= unit->minerals && situation.purse.gas >= unit->gas;
  };
  const KindList& units = thought.repertoire.units;
  const bool can_buy = std::any_of(units.begin(), units.end(), is_on_offer) &&
                       situation.purse.supply < situation.purse.supply_cap && thought.temper.commits;
  return !has_income && !can_buy;
}

bool can_hit(const ThingList& units, bool flyer) {
  return std::any_of(units.begin(), units.end(), [&](const Thing* unit) { return hits(unit->row(), flyer); });
}

// The first obstacle on the way to a place that only obstacles keep it from, or null.
const Thing* obstacle_before(const Thought& thought, Vec2 place) {
  if (thought.chart.reaches(place)) return nullptr;
  for (const Vec2 step : thought.bare_chart.road_to(place)) {
    if (thought.chart.land().open(cell_at(step))) continue;
    for (const Thing* landmark : thought.situation.landmarks) {
      if (landmark->box().contains(step)) return landmark;
    }
  }
  return nullptr;
}

}  // namespace

void Army::think(Thought& thought) {
  const Situation& situation = thought.situation;
  ThingList guards =
      those_that(situation.soldiers, [](const Thing& soldier) { return soldier.row().speed > 0; });
  for (Squad& squad : squads_) squad.call_roll(guards);
  std::erase_if(squads_, [](const Squad& squad) { return squad.members().empty(); });
  has_found_a_base_ = has_found_a_base_ || !situation.enemy_buildings.empty();
  thought.needs_wings = needs_wings(thought);

  const bool is_all_in = is_spent(thought);
  const std::vector<Threat> threats = find_threats(thought);
  const Threat* threat = threats.empty() ? nullptr : &threats.front();
  set_rallies(thought);
  run_lifts(thought, guards, !threat);
  if (!is_all_in) {
    man_shelters(thought, guards);
  } else if (!threat && !situation.workers.empty()) {
    empty_shelters(thought);
  }
  if (threat && !threat->is_to_an_ally) recall_for(thought, *threat, guards);
  // Guards that cannot hit the threat gain nothing by staying.
  const auto is_of_use = [&](const Thing* guard) { return threat && threat->can_be_hit_by(*guard); };
  if (!threat || threat->strength < strength_of(guards) / 20 ||
      std::none_of(guards.begin(), guards.end(), is_of_use)) {
    answer_ping(thought, guards);
    send_wave(thought, guards, is_all_in);
    if (!threat) send_raid(thought, guards);
  }

  const bool is_hunting = !squads_.empty() || hunt_.has_swept();
  hunt_.update(thought,
               is_hunting && (situation.enemy_buildings.empty() || !prey_for(thought, thought.muster)));
  regroup(thought);
  for (std::size_t index = 0; index < squads_.size();) {
    if (lead(thought, squads_[index], is_all_in)) {
      ++index;
      continue;
    }
    guards.insert(guards.end(), squads_[index].members().begin(), squads_[index].members().end());
    squads_.erase(squads_.begin() + static_cast<std::ptrdiff_t>(index));
  }
  post_guards(thought, guards, threats);
}

// With no building to go for, it suspects an island once it has looked everywhere else.
bool Army::needs_wings(const Thought& thought) const {
  const Situation& situation = thought.situation;
  if (!thought.repertoire.transport && !thought.repertoire.bomber) return false;
  const auto is_in_reach = [&](const Thing* building) {
    return thought.bare_chart.reaches(building->position);
  };
  if (!situation.enemy_buildings.empty())
    return std::none_of(situation.enemy_buildings.begin(), situation.enemy_buildings.end(), is_in_reach);
  return hunt_.has_swept();
}

std::optional<Vec2> Army::place_to_reveal(const Thought& thought) const {
  const Kind* detector = thought.repertoire.detector;
  if (!has_found_a_base_ || !thought.situation.enemy_buildings.empty() || squads_.empty() || !detector ||
      !can_reveal(*detector))
    return std::nullopt;
  return hunt_.unseen_island(thought.chart);
}

void Army::run_lifts(Thought& thought, ThingList& guards, bool may_begin) {
  for (const ThingList& landed : airlift_.go_on(thought, guards)) {
    if (squads_.size() < most_squads)
      squads_.emplace_back(landed, thought.situation.tick, true).call_roll(guards);
  }
  const auto is_out = [](const Squad& squad) { return !squad.is_retreating() && !squad.is_a_raid(); };
  // A raid goes while a wave holds the enemy's eyes.
  if (may_begin && (thought.needs_wings || std::any_of(squads_.begin(), squads_.end(), is_out)))
    airlift_.begin_one(thought, guards, main_goal());
}

// A squad that is already at the enemy's door does more good there.
void Army::recall_for(const Thought& thought, const Threat& threat, const ThingList& guards) {
  constexpr double a_mere_raid = 12;
  if (threat.strength < std::max(a_mere_raid, strength_of(guards))) return;
  for (Squad& squad : squads_) {
    const auto is_of_use = [&](const Thing* member) { return threat.can_be_hit_by(*member); };
    if (squad.is_a_raid() || std::none_of(squad.members().begin(), squad.members().end(), is_of_use))
      continue;
    if (squad.is_retreating() || is_any_within(20, squad.centre(), thought.situation.enemy_buildings))
      continue;
    if (strength_of(squad.members()) > 4 * threat.strength && distance(squad.centre(), threat.place) > 30)
      continue;
    squad.turn_back(thought.situation.tick);
  }
}

std::optional<Vec2> Army::main_goal() const {
  for (const Squad& squad : squads_) {
    if (!squad.is_a_raid() && squad.goal()) return squad.goal();
  }
  return std::nullopt;
}

bool Army::lead_to_ping(Thought& thought, Squad& squad) const {
  if (!thought.ping || squad.is_a_raid()) return false;
  squad.advance(thought, squad.is_airborne() ? *thought.ping : thought.chart.in_reach_towards(*thought.ping),
                nullptr);
  return true;
}

bool Army::lead_raid(Thought& thought, Squad& squad) const {
  if (!squad.is_a_raid()) return false;
  const Thing* base = base_to_raid(thought, squad.centre(), strength_of(squad.members()), main_goal());
  if (!base || squad.is_stalled(thought.situation.tick) ||
      !(squad.is_airborne() || thought.chart.joins(squad.centre(), base->position))) {
    squad.end_raid();
    return false;
  }
  const Vec2 miners = miners_of(thought.situation, *base);
  const bool are_gone =
      distance(squad.centre(), miners) < 4 && !is_any_within(8, miners, thought.situation.enemy_units);
  // On an attack they would stop at the first building.
  if (const double left = distance(squad.centre(), miners);
      left > 4 && left < 16 && thought.intel.strength_near(thought.situation, squad.centre(), 9) == 0) {
    squad.run_past(thought, miners);
    return true;
  }
  squad.advance(thought, are_gone ? base->position : miners, are_gone ? base : nullptr);
  return true;
}

// Squads that meet go on as one; but with a beaten enemy to find, they fan out.
void Army::regroup(const Thought& thought) {
  const bool is_mopping_up = has_found_a_base_ && !prey_for(thought, thought.muster);
  for (std::size_t index = 0; index < squads_.size() && squads_.size() < most_squads; ++index) {
    if (!is_mopping_up && !thought.needs_wings) break;
    if (const std::optional<Squad> flyers = squads_[index].send_flyers_on(thought.situation.tick))
      squads_.push_back(*flyers);
  }
  if (is_mopping_up) {
    const double enough = std::max(12.0, 1.5 * thought.intel.strongest_army());
    constexpr std::size_t most_parties = 6;
    for (std::size_t index = 0; index < squads_.size() && squads_.size() < most_parties; ++index) {
      const ThingList& members = squads_[index].members();
      if (members.size() > 1 && !squads_[index].is_retreating() && strength_of(members) > 2 * enough)
        squads_.push_back(squads_[index].split(thought.situation.tick));
    }
    return;
  }
  for (std::size_t later = squads_.size(); later-- > 1;) {
    for (Squad& earlier : std::span(squads_).first(later)) {
      if (earlier.is_retreating() != squads_[later].is_retreating() ||
          earlier.is_a_raid() != squads_[later].is_a_raid() ||
          (thought.needs_wings && earlier.is_airborne() != squads_[later].is_airborne()) ||
          distance(earlier.centre(), squads_[later].centre()) > 12)
        continue;
      earlier.take_in(squads_[later]);
      squads_.erase(squads_.begin() + static_cast<std::ptrdiff_t>(later));
      break;
    }
  }
}

// The nearest building. An enemy that has none left to find is beaten by killing its units.
const Thing* Army::prey_for(const Thought& thought, Vec2 from, const Squad* squad) const {
  const Situation& situation = thought.situation;
  const bool flies = squad && squad->is_airborne();
  const std::array can_hit_it{!squad || can_hit(squad->members(), false),
                              squad && can_hit(squad->members(), true)};
  const Thing* prey = nullptr;
  double least = std::numeric_limits<double>::infinity();
  for (const ThingList* things : {&situation.enemy_buildings, &situation.enemy_units}) {
    for (const Thing* thing : *things) {
      const bool has_a_way = flies || thought.bare_chart.joins(from, thing->position);
      if (!can_hit_it[thing->row().flies ? 1 : 0] ||
          (!has_a_way && squad && (thought.needs_wings || thing->row().flies)))
        continue;
      const double walk = distance(from, thing->position) + (has_a_way ? 0 : Chart::no_way) +
                          (flies ? 0 : thought.chart.least_walk(from, thing->position));
      if (walk >= least || (!flies && out_of_reach_.has(thing->position, 3, situation.tick))) continue;
      least = walk;
      prey = thing;
    }
    if (prey) break;
  }
  return prey;
}

std::optional<Vec2> Army::place_to_search(const Thought& thought, const Squad& squad) {
  const std::optional<Vec2>& goal = squad.goal();
  if (goal && !hunt_.has_covered(*goal) && !out_of_reach_.has(*goal, 1, thought.situation.tick)) return goal;
  std::vector<Vec2> taken;
  for (const Squad& other : squads_) {
    if (const std::optional<Vec2>& theirs = other.goal(); theirs && &other != &squad && has_found_a_base_)
      taken.push_back(*theirs);
  }
  return hunt_.next_place(thought, squad.centre(), taken, out_of_reach_, squad.is_airborne());
}

bool Army::lead(Thought& thought, Squad& squad, bool is_all_in) {
  const int now = thought.situation.tick;
  const bool fights_to_the_end = is_all_in || (is_at_full_supply(thought.situation) && !squad.is_a_raid());
  if (!squad.is_retreating() &&
      (!is_armed(squad.members()) || (!fights_to_the_end && squad.is_losing(thought)))) {
    squad.turn_back(now);
    if (!squad.is_a_raid())
      next_wave_tick_ = std::max(next_wave_tick_, now + ticks_in(thought.temper.seconds_between_waves));
  }
  if (squad.is_retreating()) return squad.retreat(thought);
  if (lead_to_ping(thought, squad) || lead_raid(thought, squad)) return true;
  if (const std::optional<Vec2>& goal = squad.goal(); goal && squad.is_stalled(now))
    out_of_reach_.add(*goal, now, 90);

  // Later squads make for the first one's goal, so that they meet it.
  const Squad& first =
      *std::find_if(squads_.begin(), squads_.end(), [](const Squad& one) { return !one.is_a_raid(); });
  const bool follows = !first.is_retreating() && thought.chart.joins(first.centre(), squad.centre()) &&
                       !is_any_within(14, squad.centre(), thought.situation.enemy_buildings);
  // And the weaker of two allies makes for the stronger one's.
  const ThingList allies = follows ? allied_attack(thought.situation) : ThingList{};
  const Vec2 from = strength_of(allies) > strength_of(first.members())
                        ? nearest_to(mean_place_of(allies), allies)->position
                    : follows ? first.centre()
                              : squad.centre();
  const Thing* prey = prey_for(thought, from, &squad);
  if (!squad.is_airborne() && thought.chart.reaches(squad.centre())) {
    // What it has not found in the open may be behind an obstacle.
    const std::optional<Vec2> beyond = prey                ? prey->position
                                       : hunt_.has_swept() ? hunt_.unseen_behind_obstacles(thought)
                                                           : std::nullopt;
    if (const Thing* obstacle = beyond ? obstacle_before(thought, *beyond) : nullptr) prey = obstacle;
  }
  if (prey) {
    squad.advance(thought, prey->position, prey->row().is_unit() ? nullptr : prey);
    return true;
  }
  // Walkers wait for a transport, at home or where they were put down.
  const bool is_stranded = !thought.chart.reaches(squad.centre());
  if (!squad.is_airborne() &&
      (is_stranded || (thought.needs_wings && !thought.situation.enemy_buildings.empty())))
    return false;
  const std::optional<Vec2> place = place_to_search(thought, squad);
  if (place) squad.advance(thought, *place, nullptr);
  return place.has_value();
}

void Army::describe(Fields& fields) {
  fields.sparse("squads", squads_, sized(0, most_squads));
  airlift_.describe(fields);
  fields.sparse("waves_sent", waves_sent_, between(0, most_waves_counted));
  fields.sparse("next_wave_tick", next_wave_tick_, any_tick);
  fields.sparse("next_ground_raid_tick", next_raid_tick_, any_tick);
  fields.sparse("has_found_a_base", has_found_a_base_);
  fields.required("out_of_reach", out_of_reach_);
  fields.required("hunt", hunt_);
}

}  // namespace quarters::outpost::opponent
