#include "games/outpost/bot/defence.hpp"

#include "games/outpost/bot/strength.hpp"
#include "games/outpost/bot/tactics.hpp"

namespace quarters::outpost::opponent {
namespace {

constexpr double group_radius = 12;

std::optional<Threat> strongest_group(const Thought& thought, ThingList enemies) {
  std::optional<Threat> worst;
  while (!enemies.empty()) {
    const Vec2 place = nearest_to(thought.chart.home(), enemies)->position;
    const ThingList group = those_within(group_radius, place, enemies);
    const auto flyers = those_that(group, [](const Thing& enemy) { return enemy.row().flies; }).size();
    const double strength =
        std::max(strength_of(group), thought.intel.strength_near(thought.situation, place, group_radius));
    if (!worst || strength > worst->strength)
      worst = Threat{place, strength, false, flyers > 0, flyers < group.size()};
    std::erase_if(enemies,
                  [&](const Thing* enemy) { return distance(enemy->position, place) <= group_radius; });
  }
  return worst;
}

// Enemies across water or behind a cliff are left alone until they shoot.
ThingList within_reach(const Thought& thought, const ThingList& enemies, const ThingList& buildings) {
  return those_that(enemies, [&](const Thing& enemy) {
    return enemy.activity == Activity::fighting ||
           thought.chart.least_walk(enemy.position, nearest_to(enemy.position, buildings)->position) < 30;
  });
}

bool is_in_the_militia(const Thing& worker) {
  return !worker.orders.empty() && worker.orders.back().verb == Verb::attack;
}

// Workers do not chase a scout, nor go far from a base for more than a worker or two.
const Thing* raider_for_workers(const Thought& thought, bool are_called_up) {
  const bool is_a_band = thought.intruders.size() > 2;
  const ThingList raiders = those_that(thought.intruders, [&](const Thing& enemy) {
    if (enemy.row().flies) return false;
    const bool is_fighting = enemy.activity == Activity::fighting;
    if (is_a_worker(enemy.row()) && !is_a_band && (is_fighting || !are_called_up)) return is_fighting;
    const double too_near = are_called_up ? 9 : is_a_worker(enemy.row()) ? 6.5 : 8;
    return is_any_within(too_near, enemy.position, thought.situation.bases);
  });
  return nearest_to(thought.chart.home(), raiders);
}

// In the order in which workers are called up, so the badly hurt go back among the miners while there are
// others to take their places.
enum class Readiness { fighting, free, busy, badly_hurt };

Readiness readiness_of(const Thing& worker) {
  if (worker.hp <= worker.row().hp / 4) return Readiness::badly_hurt;
  if (is_in_the_militia(worker)) return Readiness::fighting;
  return worker.orders.empty() || worker.is_ordered_to(Verb::gather) ? Readiness::free : Readiness::busy;
}

ThingList workers_to_meet(const Thought& thought, const Thing& raider) {
  const Situation& situation = thought.situation;
  const double theirs = strength_of(those_within(group_radius, raider.position, situation.enemy_units));
  double ours = strength_of(those_within(group_radius, raider.position, situation.soldiers));
  ThingList able = those_that(those_within(1.5 * group_radius, raider.position, situation.workers),
                              [](const Thing& worker) { return hits(worker.row(), false); });
  if (situation.bases.size() > 1 && ours + strength_of(able) < 0.7 * theirs) return {};

  sort_by_distance(raider.position, able);
  std::stable_sort(able.begin(), able.end(),
                   [&](const Thing* a, const Thing* b) { return readiness_of(*a) < readiness_of(*b); });
  ThingList called;
  for (const Thing* worker : able) {
    const bool is_repairing = worker->is_ordered_to(Verb::repair) && !is_a_worker(raider.row());
    const double margin = is_a_worker(raider.row()) && readiness_of(*worker) < Readiness::busy ? 1.8 : 1.3;
    if (is_repairing || ours > margin * theirs) continue;
    called.push_back(worker);
    ours += strength_of(*worker);
  }
  return called;
}

// Takes the nearest that can hit the threat out of the guards, with the helpers among them and the detectors.
ThingList draw_party(ThingList& guards, const Threat& threat) {
  const auto can_hit = [&](const Thing* guard) { return threat.can_be_hit_by(*guard); };
  if (std::none_of(guards.begin(), guards.end(), can_hit)) return {};
  sort_by_distance(threat.place, guards);
  ThingList party;
  ThingList rest;
  double sent = 0;
  for (const Thing* guard : guards) {
    const Kind& kind = guard->row();
    const bool is_of_use = kind.weapon ? can_hit(guard) : kind.carries == 0;
    const bool goes = kind.detects || (is_of_use && sent < 4 * threat.strength + 6);
    (goes ? party : rest).push_back(guard);
    sent += goes ? strength_of(*guard) : 0;
  }
  guards = std::move(rest);
  return party;
}

}  // namespace

std::optional<Threat> find_threat(const Thought& thought) {
  const Situation& situation = thought.situation;
  ThingList enemies = thought.intruders;
  // Defences put up in its base.
  for (const Thing* building : situation.enemy_buildings) {
    const bool fires = building->row().weapon || building->row().shelters > 0;
    if (fires && is_any_within(group_radius, building->position, situation.bases))
      enemies.push_back(building);
  }
  if (const auto threat = strongest_group(thought, within_reach(thought, enemies, situation.buildings)))
    return threat;
  constexpr double a_few_unseen = 10;
  const Kind* detector = thought.repertoire.detector;
  if (const std::optional<Vec2> haunt = thought.intel.haunt(situation.tick, 15);
      haunt && detector && situation.finished(*detector) > 0 &&
      is_any_within(group_radius, *haunt, situation.buildings))
    return Threat{*haunt, a_few_unseen};
  if (!thought.temper.commits) return std::nullopt;
  constexpr double worth_the_march = 15;
  auto threat = strongest_group(thought, intruders_at(situation, situation.allied_buildings));
  if (!threat || threat->strength < worth_the_march || !thought.chart.reaches(threat->place))
    return std::nullopt;
  threat->is_to_an_ally = true;
  return threat;
}

void post_guards(Thought& thought, ThingList guards, const std::optional<Threat>& threat) {
  const Situation& situation = thought.situation;
  Vec2 post = thought.muster;
  if (threat) {
    const double help = strength_of(those_within(group_radius, threat->place, situation.allied_soldiers)) +
                        strength_of(those_within(8, threat->place, situation.buildings));
    const bool is_at_the_heart = distance(threat->place, thought.chart.home()) < group_radius;
    const bool is_at_hand = is_any_within(7, threat->place, guards);
    if (is_at_the_heart || is_at_hand ||
        (strength_of(guards) + help) * thought.temper.nerve >= threat->strength) {
      const ThingList party = draw_party(guards, *threat);
      lead_into_battle(thought, party, threat->place, 2, false);
      work_deployers(thought, party, Posture::advancing);
    } else if (!threat->is_to_an_ally && distance(threat->place, post) < 1.5 * group_radius) {
      // Fed in one by one they would be lost, so they gather behind the buildings.
      post = thought.chart.home();
    }
  }
  thought.send(guards, Verb::attack, post, 3 + std::sqrt(static_cast<double>(guards.size())) / 2);
  work_deployers(thought, guards, Posture::waiting);
}

void call_up_workers(Thought& thought) {
  ThingList militia = those_that(thought.situation.workers, is_in_the_militia);
  if (const Thing* raider = raider_for_workers(thought, !militia.empty())) {
    const ThingList called = workers_to_meet(thought, *raider);
    for (const Thing* worker : called) {
      std::erase(militia, worker);
      std::erase(thought.free_workers, worker);
    }
    thought.send(called, Verb::attack, raider->position, 0);
  }
  thought.order(militia, {.verb = Verb::stop});
  thought.free_workers.insert(thought.free_workers.end(), militia.begin(), militia.end());
}

}  // namespace quarters::outpost::opponent
