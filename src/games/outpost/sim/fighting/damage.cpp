#include "games/outpost/sim/fighting/damage.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/fog/sight.hpp"
#include "games/outpost/sim/powers/effects.hpp"

namespace quarters::outpost {
namespace {

constexpr double earshot = 3;

// How far a chain goes from one victim to the next.
constexpr double link_length = 3;

void promote(World& world, Thing& hero) {
  const int before = rank_of(world.rules(), hero);
  if (before == top_rank) return;
  ++hero.powers.edit().kills;
  if (rank_of(world.rules(), hero) > before) world.tell(Happening::promoted, hero);
}

void count_kill(World& world, const Blow& blow, const Thing& victim) {
  State& state = world.state();
  if (victim.player == nobody) return;
  const Kind& kind = victim.row();
  Player& loser = state.players[victim.player];
  ++(kind.is_unit() ? loser.units_lost : loser.buildings_lost);
  // Those in a flyer fall with it.
  for (const int id : kind.flies ? std::span(victim.hold->passengers) : std::span<const int>()) {
    if (Thing* passenger = world.find(id)) {
      passenger->hp = 0;
      count_kill(world, blow, *passenger);
    }
  }
  if (!victim.is_enemy_of(blow.player)) return;
  Player& victor = state.players[blow.player];
  ++(kind.is_unit() ? victor.units_killed : victor.buildings_razed);
  victor.destroyed += kind.cost().total();
  credit(victor, {kind.bounty, 0});
  if (blow.dealer && blow.dealer->row().hero) promote(world, *blow.dealer);
}

void raise_alarm(World& world, const Thing& victim, const Thing* attacker) {
  constexpr int second = game_info.ticks_per_second;
  constexpr double elsewhere = 20;
  const int tick = world.state().tick;
  std::optional<Alarm>& alarm = world.state().players[victim.player].alarm;
  if (alarm && tick - alarm->tick < (distance(alarm->place, victim.position) > elsewhere ? 5 : 20) * second)
    return;
  alarm = {tick, victim.position};
  world.tell(Happening::under_attack, victim, attacker);
}

// The victim, if it is idle, and idle soldiers beside it turn on an attacker that they had not noticed.
void call_for_help(World& world, const Thing& victim, const Thing& attacker) {
  if (victim.foe != 0) return;
  world.each_unit_near(victim.box().grown(earshot), [&](const Thing& other) {
    const Kind& kind = other.row();
    if (other.foe == 0 && other.orders.empty() && other.player == victim.player && kind.weapon &&
        other.inside == 0 && kind.weapon->reaches(attacker.row().flies) &&
        (!kind.builds || other.id == victim.id) && !other.is_gone()) {
      world.find(other.id)->foe = attacker.id;
    }
  });
}

void react(World& world, const Blow& blow, const Thing& victim) {
  const Thing* attacker = blow.mount && !blow.mount->is_hidden_from(victim.player) ? blow.mount : nullptr;
  raise_alarm(world, victim, attacker);
  if (!attacker) {
    world.tell(Happening::struck, victim);
    return;
  }
  give_away(world, *attacker, victim.player);
  call_for_help(world, victim, *attacker);
}

// A weapon as it is fired.
class Shot {
 public:
  Shot(World& world, Thing& shooter, const Thing& mount, const Weapon& weapon)
      : world_(world),
        mount_(mount),
        weapon_(weapon),
        blow_{shooter.player, &shooter, &mount, damage_of(world.state(), shooter, weapon), weapon.type} {}

  void hit(Thing& victim, double share) const {
    if (victim.row().flies) {
      share *= weapon_.against_air;
    } else if (!mount_.row().flies && world_.height_at(mount_.position) < world_.height_at(victim.position)) {
      share *= world_.rules().uphill_damage;
    }
    hurt(world_, blow_, victim, share);
    if (weapon_.inflicts && victim.player != nobody) put_under(victim, *weapon_.inflicts);
  }

  // A splash stays at the target's height, in the air or on the ground.
  void splash(const Thing& target) const {
    const Vec2 impact = target.box().nearest_to(mount_.position);
    const auto reach = [&](const Thing& other) {
      if (other.player == nobody || other.id == target.id || other.id == mount_.id || other.inside != 0 ||
          other.is_gone() || other.row().flies != target.row().flies ||
          (other.is_friend_of(blow_.player) && !weapon_.hurts_friends)) {
        return;
      }
      const double gap = gap_between(impact, 0, other);
      if (gap > weapon_.splash) return;
      hit(*world_.find(other.id),
          weapon_.bursts ? 1 : world_.rules().splash_damage[gap <= weapon_.splash / 2 ? 0 : 1]);
    };
    world_.each_unit_within(impact, weapon_.splash, reach);
    world_.each_structure_near(square_round(impact, weapon_.splash), reach);
  }

  void chain(const Thing& target) const {
    std::vector<const Thing*> victims{&target};
    for (double share = 1; std::ssize(victims) <= weapon_.chains;) {
      const Thing* next = next_link(victims);
      if (!next) return;
      world_.tell(Happening::chained, *blow_.dealer, next).at = victims.back()->position;
      share *= world_.rules().chain_damage;
      hit(*world_.find(next->id), share);
      victims.push_back(next);
    }
  }

 private:
  const Thing* next_link(const std::vector<const Thing*>& victims) const {
    const Vec2 from = victims.back()->position;
    const Knowledge known(world_, blow_.player);
    const Thing* nearest = nullptr;
    double least = link_length;
    world_.each_unit_within(from, least, [&](const Thing& other) {
      const double apart = distance(from, other.position);
      if (apart >= least || !other.is_enemy_of(blow_.player) || other.is_gone() || other.inside != 0 ||
          !weapon_.reaches(other.row().flies) || !known.sees(other) ||
          std::count(victims.begin(), victims.end(), &other) > 0)
        return;
      least = apart;
      nearest = &other;
    });
    return nearest;
  }

  World& world_;
  const Thing& mount_;
  const Weapon& weapon_;
  Blow blow_;
};

}  // namespace

double share_against(const Ruleset& rules, DamageType type, Size size) {
  if (type == DamageType::normal) return 1;
  return (type == DamageType::light ? rules.light_damage
                                    : rules.heavy_damage)[static_cast<std::size_t>(size)];
}

int rank_of(const Ruleset& rules, const Thing& hero) {
  return std::min(hero.powers->kills / rules.kills_a_rank, top_rank);
}

double damage_of(const State& state, const Thing& shooter, const Weapon& weapon) {
  const double damage =
      weapon.damage + weapon.per_level * state.players[shooter.player].level_of(Benefit::damage);
  return damage * (1 + state.rules->rank_damage * rank_of(*state.rules, shooter));
}

double armour_of(const State& state, const Thing& thing) {
  const Kind& kind = thing.row();
  return kind.armour + thing.effect().armour +
         (kind.is_unit() ? state.players[thing.player].level_of(Benefit::armour) : 0);
}

void hurt(World& world, const Blow& blow, Thing& victim, double share) {
  const Ruleset& rules = world.rules();
  const double by_size = share_against(rules, blow.type, victim.row().size);
  double damage = blow.damage;
  if (victim.row().shield > 0) victim.shaken = rules.shield_delay;
  const double to_shield = std::max(damage * by_size * share, rules.least_damage);
  if (victim.shield >= to_shield) {
    victim.shield -= to_shield;
  } else {
    damage *= 1 - std::exchange(victim.shield, 0) / to_shield;
    const double armour = blow.ignores_armour ? 0 : armour_of(world.state(), victim);
    victim.hp -= std::max((damage - armour) * by_size * share, rules.least_damage);
  }
  if (victim.is_gone()) count_kill(world, blow, victim);
  if (victim.is_enemy_of(blow.player)) react(world, blow, victim);
}

void fire(World& world, Thing& shooter, const Thing& mount, const Weapon& weapon, Thing& target) {
  Event& told = world.tell(Happening::shot, shooter, &target);
  told.splash = weapon.splash;
  told.from_deployed = shooter.deployed;
  shooter.cooldown = std::clamp(round_to_int(weapon.cooldown / shooter.effect().fire_rate), 1, 1'000'000);
  const Shot shot(world, shooter, mount, weapon);
  shot.hit(target, 1);
  if (weapon.splash > 0) shot.splash(target);
  if (weapon.chains > 0) shot.chain(target);
  if (!weapon.bursts || shooter.is_gone()) return;
  shooter.hp = 0;
  count_kill(world, {.player = shooter.player}, shooter);
}

}  // namespace quarters::outpost
