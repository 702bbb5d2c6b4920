#include "games/outpost/bot/matchups.hpp"

#include "games/outpost/sim/fighting/damage.hpp"

namespace quarters::outpost {
namespace {

double girth_of(const Kind& kind) { return kind.is_unit() ? kind.radius : kind.tiles.x / 2.0 + 0.25; }

double shots_to_kill(const Ruleset& rules, const Weapon& weapon, const Kind& victim, double share) {
  share *= share_against(rules, weapon.type, victim.size) * (victim.flies ? weapon.against_air : 1);
  const double least = std::max(rules.least_damage, 0.01);
  return victim.shield / std::max(weapon.damage * share, least) +
         std::max(victim.hp, 1.0) / std::max((weapon.damage - victim.armour) * share, least);
}

// What one shot destroys, in victims, with its splash and its chain.
double kills_in_a_shot(const Ruleset& rules, const Weapon& weapon, const Kind& victim, double crowd) {
  const auto kills = [&](double share) { return 1 / std::ceil(shots_to_kill(rules, weapon, victim, share)); };
  const double apart = 2 * girth_of(victim) + 0.35;
  const double across = (weapon.splash + girth_of(victim)) / apart;
  const double beside = weapon.splash > 0 ? std::clamp(1.5 * across * across - 0.5, 0.0, crowd) : 0;
  const double splashed = weapon.bursts ? 1 : (rules.splash_damage[0] + 2 * rules.splash_damage[1]) / 3;
  double sum = kills(1) + beside * kills(splashed);
  double share = 1;
  for (int link = 0; link < weapon.chains && link + 1 < crowd && victim.is_unit(); ++link) {
    share *= rules.chain_damage;
    sum += kills(share);
  }
  return sum;
}

// One side of a fight. The factors that are not in the table were fitted to the fights' benchmark.
struct Host {
  Host(const Ruleset& rules, Fighter own, Fighter foe)
      : full(fight_budget / price_of(rules, *own.kind)), left(full) {
    const Weapon* weapon = own.weapon();
    if (!weapon || !own.can_hit(*foe.kind)) return;
    const double crowd = fight_budget / price_of(rules, *foe.kind);
    const double their_range = foe.can_hit(*own.kind) ? foe.weapon()->range : 0;
    if (their_range > weapon->range && !(own.is_cloaked() && !foe.kind->detects))
      waits = own.speed() > 0 ? (their_range - weapon->range) / own.speed() : foe.speed() > 0 ? 1e9 : 0;
    if (foe.is_cloaked() && !own.kind->detects) waits += ticks_before_detection;
    bursts = weapon->bursts;
    shots = 1.0 / std::max(bursts ? 4 : weapon->cooldown, 1);
    kills = kills_in_a_shot(rules, *weapon, *foe.kind, crowd);
    // The longer range stops first, and has its second rank in the fight too.
    const double line = 2 + weapon->range / 4 + std::max(0.0, weapon->range - their_range);
    const double width = 2 * girth_of(*own.kind);
    front = line / width * (own.kind->flies ? 1.6 : own.kind->is_unit() ? 1 : 3);
    spreading = own.speed() / width / 40;
  }

  double shots_at(double time) const {
    return time < waits ? 0 : shots * std::min(left, front + spreading * (time - waits));
  }

  double full;
  double left;
  // The ticks for which it is under fire before it can answer.
  double waits = 0;
  // For each of them: the shots in a tick, and the kills in a shot.
  double shots = 0;
  double kills = 0;
  // How many can get at the enemy at first, and how many more in each tick.
  double front = 0;
  double spreading = 0;
  bool bursts = false;
};

bool is_a_combatant(const Kind& kind) { return kind.weapon && !kind.builds && !kind.is_neutral(); }

std::vector<KindId> ranked_foes(const Ruleset& rules, const Kind& kind, double sign) {
  constexpr double clearly = 0.27;
  std::vector<std::pair<double, KindId>> foes;
  for (const Kind& other : rules.kinds) {
    if (!kind.weapon || !is_a_combatant(other) || other.id == kind.id) continue;
    if (kind.is_building() && other.is_building()) continue;
    const double edge = sign * edge_of(rules, kind, other);
    const bool is_mutual = Fighter{&kind}.can_hit(other) && Fighter{&other}.can_hit(kind);
    if (edge > clearly) foes.emplace_back(is_mutual ? -edge : 0, other.id);
  }
  std::sort(foes.begin(), foes.end());
  std::vector<KindId> ids;
  ids.reserve(foes.size());
  for (const auto& foe : foes) ids.push_back(foe.second);
  return ids;
}

}  // namespace

double price_of(const Ruleset& rules, const Kind& kind) {
  const Kind* seed = kind.grows == Growth::from_builder ? rules.kind_for(kind.faction, Job::worker) : nullptr;
  return std::max(1.0, 1.0 * kind.cost().total() + (seed ? seed->cost().total() : 0));
}

// Both sides wear each other down in steps, each as long as it takes one of them to lose a small share.
double edge_of(const Ruleset& rules, Fighter one, Fighter other) {
  constexpr int most_steps = 60;
  constexpr double share_in_a_step = 0.06;
  Host ours(rules, one, other);
  Host theirs(rules, other, one);
  double time = 0;
  for (int step = 0; step < most_steps && ours.left > 0 && theirs.left > 0; ++step) {
    const double we_lose = theirs.shots_at(time) * theirs.kills + (ours.bursts ? ours.shots_at(time) : 0);
    const double they_lose = ours.shots_at(time) * ours.kills + (theirs.bursts ? theirs.shots_at(time) : 0);
    double ticks = share_in_a_step / std::max({we_lose / ours.full, they_lose / theirs.full, 1e-9});
    for (const double waits : {ours.waits, theirs.waits}) {
      if (time < waits) ticks = std::min(ticks, waits - time + 0.01);
    }
    ours.left -= we_lose * ticks;
    theirs.left -= they_lose * ticks;
    time += ticks;
  }
  return std::max(ours.left, 0.0) / ours.full - std::max(theirs.left, 0.0) / theirs.full;
}

double edge_of(const Ruleset& rules, const Kind& one, const Kind& other) {
  const auto in_mode = [&](bool deployed) {
    const double edge = edge_of(rules, {&one, deployed}, {&other, false});
    return other.deploys ? std::min(edge, edge_of(rules, {&one, deployed}, {&other, true})) : edge;
  };
  return one.deploys ? std::max(in_mode(false), in_mode(true)) : in_mode(false);
}

std::vector<KindId> good_against(const Ruleset& rules, const Kind& kind) {
  return ranked_foes(rules, kind, 1);
}
std::vector<KindId> weak_against(const Ruleset& rules, const Kind& kind) {
  return ranked_foes(rules, kind, -1);
}

}  // namespace quarters::outpost
