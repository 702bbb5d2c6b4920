#include "games/outpost/sim/fighting/damage.hpp"

#include "games/outpost/sim/fog/sight.hpp"

namespace quarters::outpost {
namespace {

constexpr double earshot = 3;

double damage_to(const State& state, const Thing& shooter, const Weapon& weapon, const Thing& victim) {
  const Kind& kind = victim.row();
  const double armour =
      kind.armour + (kind.is_unit() ? state.players[victim.player].level_of(Benefit::armour) : 0);
  const double damage =
      weapon.damage + weapon.per_level * state.players[shooter.player].level_of(Benefit::damage) - armour;
  const auto size = static_cast<std::size_t>(kind.size);
  if (weapon.type == DamageType::normal) return damage;
  return damage * (weapon.type == DamageType::light ? table().light_damage : table().heavy_damage)[size];
}

void count_kill(State& state, const Thing& shooter, const Thing& victim) {
  const bool is_unit = victim.row().is_unit();
  Player& loser = state.players[victim.player];
  ++(is_unit ? loser.units_lost : loser.buildings_lost);
  if (!victim.is_enemy_of(shooter.player)) return;
  Player& victor = state.players[shooter.player];
  ++(is_unit ? victor.units_killed : victor.buildings_razed);
  victor.destroyed += victim.row().cost().total();
}

void raise_alarm(World& world, const Thing& victim, const Thing& attacker) {
  constexpr int second = game_info.ticks_per_second;
  constexpr double elsewhere = 20;
  const int tick = world.state().tick;
  std::optional<Alarm>& alarm = world.state().players[victim.player].alarm;
  if (alarm && tick - alarm->tick < (distance(alarm->place, victim.position) > elsewhere ? 5 : 20) * second)
    return;
  alarm = {tick, victim.position};
  world.tell(Happening::under_attack, victim, &attacker);
}

// The victim, if it is idle, and idle soldiers beside it turn on an attacker that they had not noticed.
void call_for_help(World& world, const Thing& victim, const Thing& attacker) {
  if (victim.foe != 0) return;
  world.each_unit_near(victim.box().grown(earshot), [&](const Thing& other) {
    const Kind& kind = other.row();
    if (other.foe == 0 && other.orders.empty() && other.player == victim.player && kind.weapon &&
        (!kind.builds || other.id == victim.id) && !other.is_gone()) {
      world.find(other.id)->foe = attacker.id;
    }
  });
}

void hurt(World& world, const Thing& shooter, const Thing& mount, const Weapon& weapon, Thing& victim,
          double share) {
  victim.hp -= std::max(damage_to(world.state(), shooter, weapon, victim) * share, table().least_damage);
  if (victim.is_gone()) count_kill(world.state(), shooter, victim);
  if (!victim.is_enemy_of(shooter.player)) return;
  raise_alarm(world, victim, mount);
  give_away(world, mount, victim.player);
  call_for_help(world, victim, mount);
}

void splash(World& world, const Thing& shooter, const Thing& mount, const Weapon& weapon,
            const Thing& target) {
  const Vec2 impact = target.box().nearest_to(mount.position);
  const auto reach = [&](const Thing& other) {
    if (other.player == nobody || other.id == target.id || other.id == mount.id || other.inside != 0 ||
        other.is_gone() || (other.is_friend_of(shooter.player) && !weapon.hurts_friends)) {
      return;
    }
    const double gap = gap_between(impact, 0, other);
    if (gap > weapon.splash) return;
    hurt(world, shooter, mount, weapon, *world.find(other.id),
         table().splash_damage[gap <= weapon.splash / 2 ? 0 : 1]);
  };
  const Rect area = square_round(impact, weapon.splash);
  world.each_unit_near(area, reach);
  world.each_structure_near(area, reach);
}

}  // namespace

void fire(World& world, Thing& shooter, const Thing& mount, const Weapon& weapon, Thing& target) {
  Event& shot = world.tell(Happening::shot, shooter, &target);
  shot.splash = weapon.splash;
  shot.from_deployed = shooter.deployed;
  shooter.cooldown = weapon.cooldown;
  hurt(world, shooter, mount, weapon, target, 1);
  if (weapon.splash > 0) splash(world, shooter, mount, weapon, target);
}

}  // namespace quarters::outpost
