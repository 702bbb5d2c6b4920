#include "games/outpost/sim/combat.hpp"

#include "games/outpost/sim/flanking.hpp"
#include "nav/clearance.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_between_looks = 6;
// How far from its post an idle unit follows an enemy.
constexpr double leash = 8;

// A unit that picks its own enemy only goes straight for it, so it is never lured the long way round a cliff.
bool may_engage(const World& world, const Thing& unit, const Weapon& weapon, const Thing& enemy) {
  const double short_by = gap_between(unit, enemy) - weapon.range;
  if (short_by <= 0) return true;
  if (unit.is_ordered_to(Verb::hold) || short_by > leash) return false;
  if (unit.post && gap_between(*unit.post, 0, enemy) > leash) return false;
  const Vec2 way = normalized(enemy.box().nearest_to(unit.position) - unit.position);
  return nav::disc_passes(world.grid(), unit.position, unit.position + way * short_by, unit.row().radius / 2);
}

// The nearest, taking those that can hit back first.
int choose_foe(const World& world, const Thing& unit, const Weapon& weapon) {
  int foe = 0;
  double least = std::numeric_limits<double>::infinity();
  const auto consider = [&](const Thing& other) {
    if (!other.is_enemy_of(unit.player) || other.is_gone()) return;
    const double gap = gap_between(unit, other);
    const double rank = other.row().weapon ? gap : gap + weapon.notice;
    if (gap > weapon.notice || rank >= least || !may_engage(world, unit, weapon, other)) return;
    least = rank;
    foe = other.id;
  };
  const Rect area = square_round(unit.position, unit.row().radius + weapon.notice);
  if (!world.may_have_enemies(area, unit.player)) return 0;
  world.each_unit_near(area, consider);
  world.each_structure_near(area, consider);
  return foe;
}

void hit(World& world, const Thing& unit, const Weapon& weapon, Thing& target) {
  const Kind& kind = target.row();
  target.hp -= std::max(weapon.damage - kind.armour, table().least_damage);
  world.tell(Happening::shot, unit, &target);
  if (target.is_gone()) world.state().players[unit.player].destroyed += kind.minerals + kind.gas;
  if (kind.weapon && target.orders.empty() && target.foe == 0) target.foe = unit.id;
}

}  // namespace

Journey attack(World& world, Thing& unit, Thing& target) {
  const std::optional<Weapon>& weapon = unit.row().weapon;
  if (!weapon) return Journey::stuck;
  unit.foe = target.id;
  unit.route.pace = 0;
  const Journey journey = close_in(world, unit, target, weapon->range);
  if (journey != Journey::arrived) return journey;
  unit.activity = Activity::fighting;
  if (unit.cooldown == 0) {
    hit(world, unit, *weapon, target);
    unit.cooldown = weapon->cooldown;
  }
  return journey;
}

bool fight_whoever_is_near(World& world, Thing& unit) {
  const std::optional<Weapon>& weapon = unit.row().weapon;
  if (!weapon || world.state().players.size() == 1) return false;
  Thing* foe = world.find(unit.foe);
  if (foe && !may_engage(world, unit, *weapon, *foe)) foe = nullptr;
  const bool lost_its_foe = unit.foe != 0 && !foe;
  const bool is_well_matched = foe && foe->row().weapon && gap_between(unit, *foe) <= weapon->range;
  if (lost_its_foe || (!is_well_matched && (world.state().tick + unit.id) % ticks_between_looks == 0)) {
    if (Thing* better = world.find(choose_foe(world, unit, *weapon))) foe = better;
  }
  if (!foe) {
    if (lost_its_foe) unit.route = {};
    unit.foe = 0;
    return false;
  }
  const Vec2 stood_at = unit.position;
  if (attack(world, unit, *foe) != Journey::arrived && unit.orders.empty() && !unit.post)
    unit.post = stood_at;
  return true;
}

}  // namespace quarters::outpost
