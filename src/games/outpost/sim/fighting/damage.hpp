#pragma once

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// One hit, of a weapon or an ability.
struct Blow {
  int player = nobody;
  // Who dealt it, and the thing that it came from: that one itself, or its shelter. An area may outlast both.
  Thing* dealer = nullptr;
  const Thing* mount = nullptr;
  double damage = 0;
  DamageType type = DamageType::normal;
  bool ignores_armour = false;
};

// The shield takes it first, and has no armour. `share` of what is then left counts.
void hurt(World& world, const Blow& blow, Thing& victim, double share = 1);

// One shot, with its splash and its chain.
void fire(World& world, Thing& shooter, const Thing& mount, const Weapon& weapon, Thing& target);

// With research, a hero's rank and effects.
double damage_of(const State& state, const Thing& shooter, const Weapon& weapon);
double armour_of(const State& state, const Thing& thing);
int rank_of(const Ruleset& rules, const Thing& hero);
// The share of a type of damage that counts against a size.
double share_against(const Ruleset& rules, DamageType type, Size size);

}  // namespace quarters::outpost
