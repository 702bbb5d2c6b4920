#include "games/outpost/bot/tactics.hpp"

#include "games/outpost/bot/strength.hpp"

namespace quarters::outpost::opponent {
namespace {

bool should_be_deployed(const Thought& thought, const Thing& tank, const ThingList& targets,
                        Posture posture) {
  if (posture == Posture::fleeing) return false;
  const Weapon& gun = tank.row().deploys->weapon;
  bool has_target = false;
  bool is_overrun = false;
  bool is_engaged = false;
  bool is_detected = false;
  for (const Thing* target : targets) {
    is_detected = is_detected || (target->row().detects &&
                                  distance(target->position, tank.position) < target->row().sight + 2);
    if (!gun.reaches(target->row().flies)) continue;
    if (length_squared(target->position - tank.position) > 4 * gun.range * gun.range) continue;
    const double gap = gap_between(tank, *target);
    // A unit will come nearer, and a building will not.
    const double reach = gun.range + (target->row().is_unit() ? 0.5 : -0.5) + (tank.deployed ? 0.5 : 0);
    is_overrun = is_overrun || (gap < gun.least_range && target->row().is_unit());
    is_engaged = is_engaged || (target->row().is_unit() && !target->deployed &&
                                gap < std::max(range_of(tank), range_of(*target)) + 1.5);
    has_target = has_target || (gap >= gun.least_range && gap < reach);
  }
  // In the thick of a fight it would lose more shots by deploying than it gains, unless that hides it.
  if (!tank.deployed && is_engaged && thought.temper.is_cunning &&
      (is_detected || !tank.row().deploys->cloaks))
    return false;
  if (has_target) return tank.deployed || !is_overrun;
  if (is_overrun) return false;
  // A tank stays deployed while it reloads, in case another enemy shows.
  if (tank.deployed && tank.cooldown > 0) return true;
  constexpr double at_the_muster = 8;
  return posture == Posture::waiting && tank.orders.empty() &&
         distance(tank.position, thought.muster) < at_the_muster;
}

// The enemy is at a base, too strong for the guards, and none of it is near the shelter.
bool is_bypassed(const Thought& thought, const Thing& shelter, const ThingList& guards) {
  const ThingList raiders = those_that(thought.intruders, [&](const Thing& enemy) {
    return is_any_within(base_radius, enemy.position, thought.situation.bases);
  });
  const double near = shelter.hold->passengers.empty() ? 6 : 8;
  // A crew that has come out makes the guards stronger, which is no reason to go back in.
  const double too_strong = 6 + (shelter.hold->passengers.empty() ? 0 : strength_of(guards) / 2);
  return strength_of(raiders) > too_strong && !is_any_within(near, shelter.position, thought.intruders);
}

// Against splash, two wings swing out before they close, so that the army comes on wide and from three sides.
// It takes those that it has sent out of `walkers`.
void send_wings_round(Thought& thought, ThingList& walkers, Vec2 goal) {
  const Situation& situation = thought.situation;
  ThingList free =
      those_that(walkers, [](const Thing& unit) { return unit.foe == 0 && !unit.is_anchored(); });
  const auto is_a_wing = [](const Thing* unit) {
    return unit->orders.size() > 1 && unit->orders[0].verb == Verb::attack;
  };
  if (std::erase_if(walkers, is_a_wing) > 0 || free.size() < 6 || 4 * free.size() < 3 * walkers.size())
    return;
  const Vec2 middle = mean_place_of(free);
  std::vector<Intel::Emplacement> guns;
  for (const Thing* enemy : situation.enemy_units) {
    const Weapon* weapon = enemy->weapon();
    if (weapon && (weapon->splash > 0 || weapon->chains > 0) && weapon->range > 3)
      guns.push_back({enemy->position, weapon->range + 1});
  }
  for (const Intel::Emplacement& gun : thought.emplacements) {
    if (!is_any_within(0.5, gun.place, situation.enemy_buildings)) guns.push_back(gun);
  }
  const auto gun = std::min_element(guns.begin(), guns.end(), [&](const auto& a, const auto& b) {
    return distance(a.place, middle) < distance(b.place, middle);
  });
  if (gun == guns.end()) return;
  const double gap = distance(gun->place, middle) - gun->reach;
  const Vec2 back = normalized(middle - gun->place);
  if (gap < 1 || gap > 9 || dot(goal - middle, back) > 0) return;
  const Vec2 aside = perpendicular(back);
  std::stable_sort(free.begin(), free.end(), [&](const Thing* a, const Thing* b) {
    return dot(a->position, aside) < dot(b->position, aside);
  });
  const auto third = std::ssize(free) / 3;
  for (const int side : {-1, 1}) {
    const Vec2 corner = gun->place + back * (gun->reach - 2) + aside * (5.0 * side);
    if (!thought.chart.joins(middle, corner) || thought.chart.least_walk(middle, corner) > 16) continue;
    const ThingList wing =
        side < 0 ? ThingList(free.begin(), free.begin() + third) : ThingList(free.end() - third, free.end());
    thought.order(wing, {.verb = Verb::attack, .place = corner});
    thought.order(wing, {.verb = Verb::attack, .place = gun->place, .queue = true});
    for (const Thing* unit : wing) std::erase(walkers, unit);
  }
}

double longest_range_of(const Situation& situation, const Kind& kind) {
  if (!hits(kind, false)) return 0;
  return kind.deploys && situation.purse.level_of(Benefit::deploying) > 0 ? kind.deploys->weapon.range
                                                                          : kind.weapon->range;
}

// Defences that some of the army outrange are left to those, and the rest wait beside them.
void leave_defences_to_guns(Thought& thought, ThingList& units) {
  const Situation& situation = thought.situation;
  if (units.empty()) return;
  const ThingList defences = those_that(situation.enemy_buildings, [&](const Thing& building) {
    return strength_of(building) > 0 && is_any_within(range_of(building) + 6, building.position, units);
  });
  if (defences.empty() || strength_of(units) > 4 * strength_of(defences)) return;
  const Thing& nearest = *nearest_to(mean_place_of(units), defences);
  const auto is_a_gun = [&](const Thing& unit) {
    return longest_range_of(situation, unit.row()) >= range_of(nearest) + 1;
  };
  const ThingList guns = those_that(those_within(20, nearest.position, units), is_a_gun);
  const auto is_at_hand = [&](const Thing* enemy) {
    return is_any_within(8, enemy->position, units) || enemy->deployed;
  };
  const ThingList soldiers = those_within(20, nearest.position, situation.enemy_soldiers());
  if (8 * strength_of(guns) < strength_of(units) || std::any_of(soldiers.begin(), soldiers.end(), is_at_hand))
    return;
  const Vec2 post =
      nearest.position + normalized(mean_place_of(guns) - nearest.position) * (range_of(nearest) + 6);
  if (!thought.chart.joins(post, guns[0]->position)) return;
  thought.send(those_that(units, [&](const Thing& unit) { return !is_a_gun(unit); }), Verb::move, post, 2);
  units = those_that(units, is_a_gun);
}

}  // namespace

void lead_into_battle(Thought& thought, ThingList units, Vec2 goal, double near_enough, bool in_step) {
  if (thought.temper.is_cunning) leave_defences_to_guns(thought, units);
  const ThingList walkers =
      those_that(units, [](const Thing& unit) { return unit.row().weapon && !unit.row().flies; });
  const bool flyers_wait = in_step && 3 * strength_of(walkers) > strength_of(units);
  ThingList leaders;
  ThingList wing;
  ThingList train;
  for (const Thing* unit : units) {
    const Kind& kind = unit->row();
    (!kind.weapon && !kind.heals ? train : kind.flies && flyers_wait ? wing : leaders).push_back(unit);
  }
  if (leaders.empty()) return thought.send(units, Verb::attack, goal, near_enough);
  ThingList centre = leaders;
  if (thought.temper.is_cunning) send_wings_round(thought, centre, goal);
  thought.send(centre, Verb::attack, goal, near_enough);
  if (wing.empty() && train.empty()) return;
  const ThingList engaged =
      those_that(leaders, [](const Thing& unit) { return unit.activity == Activity::fighting; });
  const auto is_ahead = [&](const Thing* a, const Thing* b) {
    return thought.chart.least_walk(a->position, goal) < thought.chart.least_walk(b->position, goal);
  };
  const Vec2 front = engaged.empty() ? (*std::min_element(leaders.begin(), leaders.end(), is_ahead))->position
                                     : nearest_to(mean_place_of(engaged), engaged)->position;
  const Vec2 behind = mean_place_of(those_within(8, front, leaders));
  thought.send(wing, Verb::attack, front, 1);
  thought.send(train, Verb::move, nearest_to(behind, leaders)->position, 2);
}

void set_rallies(Thought& thought) {
  for (const Thing* building : thought.situation.buildings) {
    const std::optional<Rally>& rally = building->works->rally;
    if (building->row().summons && building->row().trains &&
        (!rally || distance(rally->place, thought.muster) > 3))
      thought.commands.push_back({.verb = Verb::rally, .building = building->id, .place = thought.muster});
  }
}

void work_deployers(Thought& thought, const ThingList& units, Posture posture) {
  const Situation& situation = thought.situation;
  const ThingList tanks = those_that(units, [](const Thing& unit) { return unit.row().deploys.has_value(); });
  if (tanks.empty() || situation.purse.level_of(Benefit::deploying) == 0) return;
  const ThingList targets = situation.armed_enemies();
  ThingList deploying;
  ThingList packing;
  for (const Thing* tank : tanks) {
    const bool deploys = should_be_deployed(thought, *tank, targets, posture);
    if (deploys != tank->deployed) (deploys ? deploying : packing).push_back(tank);
  }
  thought.order(deploying, {.verb = Verb::deploy});
  thought.order(packing, {.verb = Verb::undeploy});
}

void man_shelters(Thought& thought, ThingList& guards) {
  for (const Thing* shelter : thought.situation.buildings) {
    if (shelter->row().shelters == 0 || !shelter->done) continue;
    // Flyers go round it, and a crew that went in and out with each raid would come too late to all.
    if ((thought.temper.is_cunning && thought.intel.is_up_against_flyers()) ||
        is_bypassed(thought, *shelter, guards)) {
      if (!shelter->hold->passengers.empty())
        thought.commands.push_back({.verb = Verb::unload, .building = shelter->id});
      continue;
    }
    const auto coming = std::erase_if(guards, [&](const Thing* guard) {
      return guard->is_ordered_to(Verb::enter) && guard->orders[0].target == shelter->id;
    });
    const auto taken = static_cast<int>(shelter->hold->passengers.size() + coming);
    if (taken >= shelter->row().shelters) continue;
    ThingList crew = those_that(guards, [](const Thing& guard) {
      return is_fit_for_a_shelter(guard.row()) && !guard.is_ordered_to(Verb::enter);
    });
    sort_by_distance(shelter->position, crew);
    crew.resize(std::min<std::size_t>(crew.size(), shelter->row().shelters - taken));
    for (const Thing* soldier : crew) std::erase(guards, soldier);
    thought.order(crew, {.verb = Verb::enter, .target = shelter->id});
  }
}

void empty_shelters(Thought& thought) {
  for (const Thing* shelter : thought.situation.buildings) {
    if (!shelter->hold->passengers.empty())
      thought.commands.push_back({.verb = Verb::unload, .building = shelter->id});
  }
}

}  // namespace quarters::outpost::opponent
