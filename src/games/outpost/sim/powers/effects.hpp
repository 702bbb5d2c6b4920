#pragma once

#include "games/outpost/sim/world.hpp"

// What time does to a thing: it regrows, recharges and comes out of effects.
namespace quarters::outpost {

// Gives it the ability's effect, if that has one. A second dose lasts longer, and is no stronger.
void put_under(Thing& thing, AbilityId ability);
void switch_off(World& world, Thing& thing, AbilityId ability);

// A tick of a thing that somebody owns.
void recover(World& world, Thing& thing);
// If not, that would do nothing.
inline bool may_recover(const Thing& thing) {
  const Kind& kind = thing.row();
  return thing.shaken > 0 || thing.powers.may_hold_any() || kind.shield > 0 || kind.regrows > 0 ||
         kind.energy > 0 || kind.thrives || kind.needs_power;
}

}  // namespace quarters::outpost
