#include "games/outpost/bot/strength.hpp"

#include "games/outpost/bot/situation.hpp"

namespace quarters::outpost::opponent {
namespace {

// That of an ordinary foot soldier.
constexpr double usual_firepower = 0.4;

double firepower_of(const Weapon& weapon, const Kind& kind) {
  const double share_that_counts = (weapon.type == DamageType::normal ? 1 : 0.7) * (weapon.bursts ? 0.4 : 1);
  // Long range gives free shots, and few of a crowd can get at an enemy with a short one.
  const double reach = std::clamp(0.2 + weapon.range / 5, is_a_worker(kind) ? 0 : 0.5, 2.0);
  return weapon.damage / weapon.cooldown * share_that_counts * reach *
         (1 + weapon.splash + weapon.chains / 3.0);
}

double firepower_of(const Thing& thing) {
  const Kind& kind = thing.row();
  if (kind.deploys && thing.deployed) return firepower_of(kind.deploys->weapon, kind);
  if (kind.weapon) return firepower_of(*kind.weapon, kind);
  // Nobody can see into a shelter, so it is taken to be full.
  if (!kind.is_unit()) return kind.shelters * usual_firepower;
  return kind.heals ? kind.heals->hp : kind.abilities.empty() ? 0 : usual_firepower;
}

}  // namespace

double strength_of(const Thing& thing) {
  return thing.is_working() ? std::sqrt(firepower_of(thing) * std::max(thing.hp + thing.shield, 0.0)) : 0;
}

double strength_of(const std::vector<const Thing*>& things) {
  double sum = 0;
  for (const Thing* thing : things) sum += strength_of(*thing);
  return sum;
}

void Force::add(const Kind& kind, double strength) {
  all += strength;
  flying += kind.flies ? strength : 0;
  if (!kind.weapon) return;
  misses_air += kind.weapon->reaches(true) ? 0 : strength;
  misses_ground += kind.weapon->reaches(false) ? 0 : strength;
}

double Force::against(const Force& other) const {
  const double in_the_air = other.all > 0 ? other.flying / other.all : 0;
  return all - misses_air * in_the_air - misses_ground * (1 - in_the_air);
}

Force force_of(const std::vector<const Thing*>& things) {
  Force force;
  for (const Thing* thing : things) force.add(thing->row(), strength_of(*thing));
  return force;
}

}  // namespace quarters::outpost::opponent
