#include "games/outpost/bot/militia.hpp"

namespace quarters::outpost::opponent {
namespace {

bool is_in_the_militia(const Thing& worker) {
  return !worker.orders.empty() && worker.orders.back().verb == Verb::attack;
}

// Workers do not chase a scout, nor go far from a base for more than a worker or two.
const Thing* raider_for_workers(const Thought& thought, bool are_called_up) {
  const bool is_a_band = thought.intruders.size() > 2;
  const ThingList raiders = those_that(thought.intruders, [&](const Thing& enemy) {
    if (enemy.row().flies || thought.is_under_fire(enemy.position, -2)) return false;
    // They would never catch one that is faster and shoots from afar.
    const Kind* worker = thought.repertoire.worker;
    if (worker && range_of(enemy) > 3 && enemy.row().speed > 1.1 * worker->speed) return false;
    const bool is_fighting = enemy.activity == Activity::fighting;
    if (is_a_worker(enemy.row()) && !is_a_band && (is_fighting || !are_called_up)) return is_fighting;
    const double too_near = are_called_up ? 11 : 10;
    return is_any_within(too_near, enemy.position, thought.situation.bases);
  });
  return nearest_to(thought.chart.home(), raiders);
}

// In the order in which workers are called up, so the badly hurt go back among the miners while there are
// others to take their places.
enum class Readiness { fighting, free, busy, badly_hurt };

Readiness readiness_of(const Thing& worker) {
  if (worker.hp <= worker.row().hp / 3) return Readiness::badly_hurt;
  if (is_in_the_militia(worker)) return Readiness::fighting;
  return worker.orders.empty() || worker.is_ordered_to(Verb::gather) ? Readiness::free : Readiness::busy;
}

ThingList workers_to_meet(const Thought& thought, const Thing& raider) {
  const Situation& situation = thought.situation;
  const double theirs = strength_of(those_within(group_radius, raider.position, situation.enemy_units));
  double ours = strength_of(those_within(group_radius, raider.position, situation.soldiers));
  ThingList able = those_that(those_within(2 * group_radius, raider.position, situation.workers),
                              [](const Thing& worker) { return hits(worker.row(), false); });
  // A crowd of workers is what splash is for, but it is nearly a match for soldiers who fight hand to hand.
  const double splash = strength_of(
      those_that(those_within(group_radius, raider.position, situation.enemy_units),
                 [](const Thing& enemy) { return enemy.weapon() && enemy.weapon()->splash > 0; }));
  if (situation.bases.size() > 1 &&
      ours + strength_of(able) < (range_of(raider) < 2 ? 0.45 : 0.9) * theirs + 2 * splash)
    return {};

  sort_by_distance(raider.position, able);
  std::stable_sort(able.begin(), able.end(),
                   [&](const Thing* a, const Thing* b) { return readiness_of(*a) < readiness_of(*b); });
  ThingList called;
  for (const Thing* worker : able) {
    const bool is_repairing = worker->is_ordered_to(Verb::repair) && !is_a_worker(raider.row());
    const double margin = is_a_worker(raider.row()) && readiness_of(*worker) < Readiness::busy ? 1.8 : 1.3;
    // The enemy turns from one that goes back to the minerals.
    const bool is_spared = readiness_of(*worker) == Readiness::badly_hurt && called.size() >= 3;
    if (is_repairing || is_spared || ours > margin * theirs) continue;
    called.push_back(worker);
    ours += strength_of(*worker);
  }
  return called;
}

// The builder of a site in its base, or else the site, while no finished defence covers it.
const Thing* site_to_stop(const Thought& thought) {
  const Situation& situation = thought.situation;
  const ThingList finished =
      those_that(thought.forward_buildings, [](const Thing& one) { return strength_of(one) > 0; });
  const ThingList sites = those_that(thought.forward_buildings, [&](const Thing& site) {
    return (!site.done || site.row().spreads > 0) && situation.known.sees(site) &&
           is_any_within(18, site.position, situation.bases) && !is_any_within(7, site.position, finished) &&
           strength_of(those_within(group_radius, site.position, situation.soldiers)) < 12;
  });
  const ThingList defences = those_that(sites, [](const Thing& site) { return range_of(site) > 0; });
  const Thing* site = nearest_to(thought.chart.home(), defences.empty() ? sites : defences);
  if (!site || site->row().grows != Growth::attended) return site;
  const Thing* builder = nearest_to(site->position, those_within(3.5, site->position, situation.enemy_units));
  return builder && is_a_worker(builder->row()) ? builder : site;
}

ThingList workers_to_stop(const Thought& thought, const Thing& target) {
  ThingList able = those_that(thought.situation.workers, [&](const Thing& worker) {
    return hits(worker.row(), false) && readiness_of(worker) < Readiness::busy &&
           distance(worker.position, target.position) < 25;
  });
  sort_by_distance(target.position, able);
  std::stable_partition(able.begin(), able.end(),
                        [](const Thing* worker) { return is_in_the_militia(*worker); });
  able.resize(std::min<std::size_t>(able.size() / 2, target.row().is_unit() ? 3 : 5));
  return able;
}

}  // namespace

void call_up_workers(Thought& thought) {
  ThingList militia = those_that(thought.situation.workers, is_in_the_militia);
  ThingList called;
  if (const Thing* raider = raider_for_workers(thought, !militia.empty())) {
    called = workers_to_meet(thought, *raider);
    thought.send(called, Verb::attack, raider->position, 0);
  }
  if (const Thing* target = called.empty() && thought.temper.commits ? site_to_stop(thought) : nullptr) {
    called = workers_to_stop(thought, *target);
    const auto needs_telling = [&](const Thing& worker) {
      return !is_in_the_militia(worker) || worker.orders.back().target != target->id;
    };
    thought.order(those_that(called, needs_telling), {.verb = Verb::attack, .target = target->id});
  }
  for (const Thing* worker : called) std::erase(militia, worker);
  // They go back as one, since each command counts.
  const Thing* base = militia.empty() ? nullptr : nearest_to(militia[0]->position, thought.situation.bases);
  const ThingList patches = those_that(thought.situation.resources, [&](const Thing& patch) {
    return base && patch.row().yields == Resource::minerals && thought.situation.known.sees(patch);
  });
  const Thing* patch = base ? nearest_to(base->position, patches) : nullptr;
  thought.order(militia, patch && militia[0]->row().load > 0
                             ? Command{.verb = Verb::gather, .target = patch->id}
                             : Command{.verb = Verb::stop});
}

}  // namespace quarters::outpost::opponent
