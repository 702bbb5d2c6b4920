#include "games/outpost/sim/fighting/combat.hpp"

#include "games/outpost/sim/fighting/damage.hpp"
#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/movement/flanking.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_between_looks = 6;
// How far from its post an idle unit follows an enemy.
constexpr double leash = 8;

bool looks_round(const World& world, const Thing& shooter) {
  return world.is_time_to_look(shooter, ticks_between_looks, 2);
}

bool is_a_threat(const Thing& thing) {
  return (thing.row().weapon && thing.is_working()) || thing.row().energy > 0 ||
         !thing.hold->passengers.empty();
}

// A weapon, and where it is fired from.
class Gun {
 public:
  Gun(const World& world, const Thing& mount, const Weapon& weapon)
      : world_(world), known_(world, mount.player), mount_(mount), weapon_(weapon) {}

  double range() const { return weapon_.range + mount_.row().adds_range; }

  double gap_to(const Thing& enemy) const {
    if (mount_.row().is_unit()) return gap_between(mount_, enemy);
    return gap_between(mount_.box().nearest_to(enemy.position), 0, enemy);
  }

  bool may_engage(const Thing& enemy) const { return enemy.is_enemy_of(mount_.player) && may_fire_on(enemy); }

  // An order may name an obstacle too.
  bool may_fire_on(const Thing& enemy) const {
    if (enemy.is_friend_of(mount_.player) || enemy.inside != 0 || !weapon_.reaches(enemy.row().flies) ||
        !known_.sees(enemy))
      return false;
    if (weapon_.least_range > 0 && gap_to(enemy) < weapon_.least_range) return false;
    return is_fixed() ? gap_to(enemy) <= range() : may_go_for(world_, mount_, enemy, weapon_.range);
  }

  // The foe that it has, unless it is time to look and there is a better one.
  int foe_for(const Thing& shooter) const {
    const Thing* foe = world_.find(shooter.foe);
    if (foe && !may_engage(*foe)) foe = nullptr;
    const bool lost_its_foe = shooter.foe != 0 && !foe;
    if (lost_its_foe ||
        (looks_round(world_, shooter) && !(foe && is_a_threat(*foe) && gap_to(*foe) <= range()))) {
      if (const int better = best_foe()) return better;
    }
    return foe ? foe->id : 0;
  }

 private:
  bool is_fixed() const { return !mount_.row().is_unit() || mount_.is_anchored(); }

  // The nearest, taking those that can hit back first and buildings last.
  int best_foe() const {
    const double notice = is_fixed() ? range() : std::max(weapon_.notice, weapon_.range);
    const Rect area = mount_.box().grown(mount_.row().radius + notice);
    if (!world_.may_have_enemies(area, mount_.player)) return 0;
    int foe = 0;
    double least = std::numeric_limits<double>::infinity();
    const double girth = girth_of(mount_);
    double reach = girth + notice;
    const auto consider = [&](const Thing& other) {
      if (other.is_gone()) return;
      const double gap = gap_to(other);
      if (gap > notice || gap >= least) return;
      const double rank = gap + (is_a_threat(other) ? 0 : other.row().is_unit() ? notice / 2 : notice);
      if (rank >= least || !may_engage(other)) return;
      least = rank;
      reach = std::min(reach, girth + rank);
      foe = other.id;
    };
    const auto enemies = static_cast<std::uint8_t>(~mount_.friends);
    world_.each_unit_within(mount_.position, reach, consider, enemies);
    world_.each_structure_near(area, consider, enemies);
    return foe;
  }

  const World& world_;
  Knowledge known_;
  const Thing& mount_;
  const Weapon& weapon_;
};

}  // namespace

// A unit only goes straight to a foe, so it is never lured the long way round a cliff.
bool may_go_for(const World& world, const Thing& unit, const Thing& thing, double range) {
  const double short_by = gap_between(unit, thing) - range;
  if (short_by <= 0) return true;
  if (unit.is_ordered_to(Verb::hold) || short_by > leash || presses_on(world, unit)) return false;
  // A foe that can hit the unit where it stands is followed further.
  const Weapon* theirs = thing.foe == unit.id ? thing.weapon() : nullptr;
  if (unit.post && gap_between(*unit.post, 0, thing) > std::max(leash, theirs ? theirs->range + 1 : 0))
    return false;
  if (unit.row().flies) return true;
  const Vec2 way = normalized(thing.box().nearest_to(unit.position) - unit.position);
  return world.ground_known_to(unit).slimmed(0.5).passes(unit.position, unit.position + way * short_by);
}

Journey attack(World& world, Thing& unit, Thing& target) {
  const Weapon* weapon = unit.weapon();
  if (!weapon || !weapon->reaches(target.row().flies)) return Journey::stuck;
  const bool keeps_its_foe = std::exchange(unit.foe, target.id) == target.id;
  if (keeps_its_foe && gap_between(unit, target) > weapon->range && waits_in_queue(world, unit))
    return Journey::under_way;
  unit.route.pace = 0;
  const Journey journey = close_in(world, unit, target, weapon->range);
  if (journey != Journey::arrived) return journey;
  if (weapon->least_range > 0 && gap_between(unit, target) < weapon->least_range) return Journey::stuck;
  unit.activity = Activity::fighting;
  if (unit.cooldown == 0 && target.inside == 0) fire(world, unit, unit, *weapon, target);
  return journey;
}

bool fight_whoever_is_near(World& world, Thing& unit) {
  if (unit.foe == 0 && !looks_round(world, unit)) return false;
  const Weapon* weapon = unit.weapon();
  if (!weapon || world.state().players.size() == 1) return false;
  Thing* foe = world.find(Gun(world, unit, *weapon).foe_for(unit));
  if (!foe) {
    if (std::exchange(unit.foe, 0) != 0) unit.route = {};
    return false;
  }
  const Vec2 stood_at = unit.position;
  if (attack(world, unit, *foe) != Journey::arrived && unit.orders.empty() && !unit.post)
    unit.post = stood_at;
  return true;
}

void fire_from_where_it_stands(World& world, Thing& shooter) {
  const Weapon* weapon = shooter.weapon();
  Thing* mount = shooter.is_passenger() ? world.find(shooter.inside) : &shooter;
  if (!weapon || !mount || (mount != &shooter && mount->row().is_unit())) return;
  const Gun gun(world, *mount, *weapon);
  Thing* foe = shooter.is_ordered_to(Verb::attack) ? world.find(shooter.orders[0].target) : nullptr;
  if (!foe || !gun.may_fire_on(*foe)) foe = world.find(gun.foe_for(shooter));
  shooter.foe = foe ? foe->id : 0;
  if (!foe) return;
  for (Thing* firing : {&shooter, mount}) {
    firing->face(foe->position);
    firing->activity = Activity::fighting;
    firing->foe = foe->id;
  }
  if (shooter.cooldown > 0) return;
  fire(world, shooter, *mount, *weapon, *foe);
  // A shelter with a weapon of its own reloads at its own pace.
  if (!mount->row().weapon) mount->cooldown = shooter.cooldown;
}

}  // namespace quarters::outpost
