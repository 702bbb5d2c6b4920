#include "games/outpost/bot/mix.hpp"

#include "games/outpost/bot/matchups.hpp"

namespace quarters::outpost::opponent {

namespace {

// What a kind gains or loses in a large mixed battle that is well handled, which a duel of two kinds does not
// show. Flyers and long ranges all get to fire, a sturdy unit can be pulled back in time, splash finds fewer
// victims, and a cloak meets a detector.
double knack_of(const Kind& kind, const Weapon& weapon) {
  const bool needs_its_cloak = kind.cloaked || (kind.deploys && kind.deploys->cloaks);
  const bool needs_a_crowd = weapon.splash > 0 || weapon.chains > 0;
  return (kind.flies ? 0.2 : 0) + 0.04 * (std::clamp(weapon.range, 2.0, 7.0) - 4) -
         (needs_a_crowd ? 0.12 : 0) - (weapon.bursts || needs_its_cloak ? 0.25 : 0) +
         0.1 * std::clamp((kind.hp + kind.shield - 70) / 50, -1.0, 1.0);
}

bool knows_a_source_of_flyers(const Situation& situation) {
  for (const Kind& kind : situation.rules.kinds) {
    if (!kind.flies || !hits(kind, false)) continue;
    for (const Thing* building : situation.enemy_buildings) {
      if (building->row().is_a(kind.needs ? kind.needs : kind.from)) return true;
    }
  }
  return false;
}

}  // namespace

double Edges::of(const Ruleset& rules, const Kind& one, const Kind& other) {
  known_.resize(rules.kinds.size() * rules.kinds.size());
  std::optional<double>& known = known_[one.index * rules.kinds.size() + other.index];
  // To be out of an enemy's reach is worth less in a war than in a duel, since it can go for something else.
  constexpr double out_of_reach = 0.15;
  if (!known) {
    // One that deploys is often caught on the move.
    const double edge = (edge_of(rules, one, other) + edge_of(rules, Fighter{&one}, Fighter{&other})) / 2;
    known = std::min(edge, hits(other, one.flies) ? 1 : out_of_reach);
  }
  return *known;
}

Edges::Merit Edges::merit_of(const Ruleset& rules, const Kind& kind) {
  constexpr int most_compared = 30;
  merits_.resize(rules.kinds.size());
  std::optional<Merit>& known = merits_[kind.index];
  if (known) return *known;
  Merit& merit = known.emplace();
  int count = 0;
  for (const Kind& other : rules.kinds) {
    if (count == most_compared) break;
    if (!other.is_unit() || is_a_worker(other) || other.id == kind.id || !hits(other, kind.flies) ||
        !hits(kind, other.flies))
      continue;
    const double edge = of(rules, kind, other);
    merit.best = count == 0 ? edge : std::max(merit.best, edge);
    merit.mean += (edge - merit.mean) / ++count;
  }
  return merit;
}

Mix::Mix(const Thought& thought, Edges& edges)
    : thought_(thought), weights_(thought.situation.rules.kinds.size()) {
  const Force own = force_of(thought.situation.soldiers);
  const Force theirs = thought.intel.all_armies();
  expects_flyers_ = thought.expects_an_all_in() && knows_a_source_of_flyers(thought.situation);
  fears_flyers_ =
      1.5 * theirs.flying > own.all - own.misses_air || (expects_flyers_ && 3 * own.misses_air > own.all);
  has_enough_for_the_ground_ =
      thought.temper.is_cunning && fears_flyers_ && own.misses_air > theirs.all - theirs.flying + 15;
  double most = 0.65;
  for (const Kind* kind : thought.repertoire.units) {
    weights_[kind->index] = weigh(*kind, edges);
    const double merit = weight_of(*kind) > 0 ? edges.merit_of(thought.situation.rules, *kind).mean : 0;
    if (merit > most) outstanding_ = kind;
    most = std::max(most, merit);
  }
}

double Mix::weigh(const Kind& kind, Edges& edges) const {
  constexpr int costly = 200;
  if (!kind.weapon || kind.speed == 0 || (has_enough_for_the_ground_ && !hits(kind, true))) return 0;
  // A little that it has seen is not taken for the whole of an army.
  const Edges::Merit merit = edges.merit_of(thought_.situation.rules, kind);
  // What loses badly to everything is not worth its price.
  if (merit.best < -0.4) return 0;
  double worth = 500;
  double edge = worth * merit.mean;
  for (const Intel::Tally& seen : thought_.intel.tallies()) {
    edge += seen.worth * edges.of(thought_.situation.rules, kind, *seen.kind);
    worth += seen.worth;
  }
  const double promise =
      std::max(0.0, 1 + edge / worth + (thought_.temper.is_shrewd ? knack_of(kind, *kind.weapon) : 0));
  const double taste = thought_.plan.tastes[kind.index];
  double weight = promise * promise * promise *
                      (thought_.temper.is_shrewd ? promise * promise * (1 + taste) / 2 : taste) +
                  0.02;
  // One that beats nearly everything deserves most of the money.
  weight *= 1 + 20 * std::max(0.0, merit.mean - 0.45);
  const Kind* worker = thought_.repertoire.worker;
  if (worker && kind.speed > 1.1 * worker->speed) weight *= thought_.plan.haste;
  if (kind.cost().total() >= costly)
    weight *= thought_.temper.is_shrewd ? std::sqrt(thought_.plan.weight) : thought_.plan.weight;
  // The larger an army, the more of it stands idle behind a short weapon.
  const double range = std::min(kind.deploys ? kind.deploys->weapon.range : kind.weapon->range, 12.0);
  if (!thought_.temper.is_shrewd)
    weight *= 1 + (range - 4) / 6 * std::min(thought_.situation.army_supply() / 40.0, 1.0);
  constexpr int idle_gas = 250;
  if (thought_.situation.purse.gas >= idle_gas && kind.gas == 0) weight /= 3;
  if (fears_flyers_ && hits(kind, true)) weight *= 3;
  if (!hits(kind, false) && !fears_flyers_) weight /= 10;
  // Only those with a range can fight from among its defences.
  if (kind.weapon->range < 2 && thought_.expects_an_all_in()) weight /= 4;
  if (thought_.needs_wings && kind.flies) weight *= 8;
  // An army needs more than bombs, and more than what one detector undoes.
  return weight * (kind.weapon->bursts || kind.cloaked ? 0.5 : 1);
}

int Mix::helpers_wanted(const Kind& kind) const {
  const Situation& situation = thought_.situation;
  const Repertoire& repertoire = thought_.repertoire;
  const int army = situation.army_supply();
  int wanted = 0;
  if (!kind.weapon && kind.heals) {
    const auto is_a_patient = [&](const Thing& soldier) {
      const Kind& row = soldier.row();
      return row.weapon && (kind.heals.value_or(Healing{}).shields ? row.shield > 0 : row.infantry);
    };
    wanted = static_cast<int>(those_that(situation.soldiers, is_a_patient).size()) /
             thought_.plan.patients_per_healer;
  } else if (!kind.weapon && !kind.abilities.empty() && thought_.temper.uses_abilities) {
    wanted = std::min(army / 28, 3);
  }
  if (&kind == repertoire.detector) wanted += (thought_.intel.fears_cloaks() ? 1 : 0) + (army >= 40 ? 1 : 0);
  if (&kind == repertoire.transport)
    wanted += thought_.needs_wings                    ? std::min(1 + army / 20, 3)
              : thought_.temper.commits && army >= 50 ? 1
                                                      : 0;
  return wanted;
}

const Kind* Mix::best_against_flyers() const {
  const Kind* best = nullptr;
  const auto rank = [&](const Kind& kind) {
    return std::pair(thought_.repertoire.next_step_to(kind) == nullptr, weight_of(kind));
  };
  for (const Kind* kind : thought_.repertoire.units) {
    if (hits(*kind, true) && weight_of(*kind) > 0 && (!best || rank(*kind) > rank(*best))) best = kind;
  }
  return best;
}

double Mix::opened_by(const Kind& building) const {
  double sum = 0;
  for (const Kind* unit : thought_.repertoire.units) {
    if (building.is_a(unit->needs ? unit->needs : unit->from)) sum += 0.3 + weight_of(*unit);
  }
  for (const Kind* other : thought_.repertoire.buildings) sum += building.is_a(other->needs) ? 0.3 : 0;
  for (const Upgrade& upgrade : thought_.situation.rules.upgrades)
    sum += building.is_a(upgrade.from) ? 0.7 : 0;
  return sum;
}

bool Mix::is_tech(const Kind& building) const {
  const Repertoire& kinds = thought_.repertoire;
  if (&building == kinds.base || &building == kinds.supply || building.stands_on) return false;
  if (building.job == Job::production || building.job == Job::research || building.job == Job::detector)
    return true;
  return building.job != Job::base && building.job != Job::defence && opened_by(building) > 0;
}

const Kind* Mix::next_tech() const {
  const bool is_opening = tech_begun() < 2;
  const Kind* best = nullptr;
  double most = 0;
  for (const Kind* building : thought_.repertoire.buildings) {
    if (thought_.situation.planned(*building) > 0 || !is_tech(*building)) continue;
    // What it needs may be a building that is no step of its own.
    const Kind* step = thought_.repertoire.next_step_to(*building);
    if (step && is_tech(*step)) continue;
    const double leaning = is_opening && building->job == thought_.plan.leans_to ? 3 : 1;
    const double gain = (1 + opened_by(*building)) * leaning / (building->cost().total() + 1);
    if (gain <= most) continue;
    most = gain;
    best = step ? step : building;
  }
  return best;
}

int Mix::tech_begun() const {
  const KindList& buildings = thought_.repertoire.buildings;
  return static_cast<int>(std::count_if(buildings.begin(), buildings.end(), [&](const Kind* building) {
    return thought_.situation.planned(*building) > 0 && is_tech(*building);
  }));
}

}  // namespace quarters::outpost::opponent
