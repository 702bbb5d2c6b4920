#include "games/outpost/bot/strength.hpp"

#include "games/outpost/bot/situation.hpp"
#include "games/outpost/sim/fighting/damage.hpp"

namespace quarters::outpost::opponent {
namespace {

// That of an ordinary foot soldier.
constexpr double usual_firepower = 0.4;
constexpr double usual_range = 5;
// What counts of light or heavy damage against a mixed army.
constexpr double usual_share = 0.7;

double firepower_of(const Weapon& weapon, const Kind& kind) {
  const double share_that_counts =
      (weapon.type == DamageType::normal ? 1 : usual_share) * (weapon.bursts ? 0.4 : 1);
  // Long range gives free shots, and few of a crowd can get at an enemy with a short one.
  const double reach = std::clamp(0.2 + weapon.range / 5, is_a_worker(kind) ? 0 : 0.5, 2.0);
  return weapon.damage / weapon.cooldown * share_that_counts * reach *
         (1 + weapon.splash + weapon.chains / 3.0);
}

}  // namespace

double firepower_of(const Thing& thing) {
  const Kind& kind = thing.row();
  if (kind.deploys && thing.deployed) return firepower_of(kind.deploys->weapon, kind);
  if (kind.weapon) return firepower_of(*kind.weapon, kind);
  // Nobody can see into a shelter, so it is taken to be full.
  if (!kind.is_unit()) return kind.shelters * usual_firepower;
  return kind.heals ? kind.heals->hp : kind.abilities.empty() ? 0 : usual_firepower;
}

double range_of(const Thing& thing) {
  const Kind& kind = thing.row();
  if (kind.deploys && thing.deployed) return kind.deploys->weapon.range;
  return kind.weapon ? kind.weapon->range : kind.shelters > 0 ? usual_range + kind.adds_range : 0;
}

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
  by_size[static_cast<std::size_t>(kind.size)] += strength;
  by_damage_type[static_cast<std::size_t>(kind.weapon ? kind.weapon->type : DamageType::normal)] += strength;
  if (!kind.weapon) return;
  misses_air += kind.weapon->reaches(true) ? 0 : strength;
  misses_ground += kind.weapon->reaches(false) ? 0 : strength;
}

void Force::add(const std::vector<const Thing*>& things) {
  for (const Thing* thing : things) add(thing->row(), strength_of(*thing));
}

double Force::against(const Ruleset& rules, const Force& other) const {
  if (all <= 0 || other.all <= 0) return all;
  double suited = by_damage_type[0];
  for (const DamageType type : {DamageType::light, DamageType::heavy}) {
    double share = 0;
    for (const Size size : {Size::small, Size::medium, Size::large})
      share += share_against(rules, type, size) * other.by_size[static_cast<std::size_t>(size)] / other.all;
    suited += by_damage_type[static_cast<std::size_t>(type)] * std::sqrt(share / usual_share);
  }
  const double in_the_air = other.flying / other.all;
  return (all - misses_air * in_the_air - misses_ground * (1 - in_the_air)) * suited / all;
}

Force force_of(const std::vector<const Thing*>& things) {
  Force force;
  force.add(things);
  return force;
}

}  // namespace quarters::outpost::opponent
