#include "games/outpost/bot/strength.hpp"

#include "games/outpost/bot/roster.hpp"

namespace quarters::outpost::opponent {
namespace {

double firepower_of(const Weapon& weapon) {
  const double share_that_counts = weapon.type == DamageType::normal ? 1 : 0.7;
  // Long range gives free shots, and few of a crowd can get at an enemy with a short one.
  const double reach = std::min(0.2 + weapon.range / 5, 2.0);
  return weapon.damage / weapon.cooldown * share_that_counts * reach * (1 + weapon.splash);
}

double firepower_of(const Thing& thing) {
  const Kind& kind = thing.row();
  if (kind.deploys && thing.deployed) return firepower_of(kind.deploys->weapon);
  if (kind.weapon) return firepower_of(*kind.weapon);
  if (kind.heals) return kind.heals->hp;
  // Nobody can see into a shelter, so it is taken to be full.
  const std::optional<Weapon>& rifle = roster().rifleman.weapon;
  return rifle ? kind.shelters * firepower_of(*rifle) : 0;
}

}  // namespace

double strength_of(const Thing& thing) {
  return thing.done ? std::sqrt(firepower_of(thing) * std::max(thing.hp, 0.0)) : 0;
}

double strength_of(const std::vector<const Thing*>& things) {
  double sum = 0;
  for (const Thing* thing : things) sum += strength_of(*thing);
  return sum;
}

}  // namespace quarters::outpost::opponent
