#pragma once

#include "games/outpost/sim/movement/walking.hpp"

// Choosing an enemy, and getting it in range.
namespace quarters::outpost {

// From its centre to the furthest point of its edge.
inline double girth_of(const Thing& thing) { return length(thing.box().size()) / 2 + thing.row().radius; }

// Whether the player may order an attack on it.
inline bool is_fair_game(const Thing& target, int player) {
  return (target.is_enemy_of(player) || target.row().role == Role::obstacle) && !target.is_passenger() &&
         !target.is_hidden_from(player);
}

// Closes in on the target and fires when it can. `arrived` means in range.
Journey attack(World& world, Thing& unit, Thing& target);

// Fights an enemy that has come near, if there is one, and returns whether there is.
bool fight_whoever_is_near(World& world, Thing& unit);

// A turret, a deployed unit or a passenger fires. It prefers the target of its order, while that is in range.
void fire_from_where_it_stands(World& world, Thing& shooter);

// Whether a unit may go, without an order, to within `range` of a thing.
bool may_go_for(const World& world, const Thing& unit, const Thing& thing, double range);

}  // namespace quarters::outpost
