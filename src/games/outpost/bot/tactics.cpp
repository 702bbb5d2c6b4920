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
  for (const Thing* target : targets) {
    if (!gun.reaches(target->row().flies)) continue;
    if (length_squared(target->position - tank.position) > 4 * gun.range * gun.range) continue;
    const double gap = gap_between(tank, *target);
    // A unit will come nearer, and a building will not.
    const double reach = gun.range + (target->row().is_unit() ? 0.5 : -0.5) + (tank.deployed ? 0.5 : 0);
    is_overrun = is_overrun || (gap < gun.least_range && target->row().is_unit());
    has_target = has_target || (gap >= gun.least_range && gap < reach);
  }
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
  return strength_of(raiders) > strength_of(guards) / 2 + 6 &&
         !is_any_within(near, shelter.position, thought.intruders);
}

}  // namespace

void lead_into_battle(Thought& thought, const ThingList& units, Vec2 goal, double near_enough, bool in_step) {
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
  thought.send(leaders, Verb::attack, goal, near_enough);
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
    if (is_bypassed(thought, *shelter, guards)) {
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
