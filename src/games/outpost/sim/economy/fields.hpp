#pragma once

#include "games/outpost/sim/world.hpp"

// The ground that a faction's finished buildings spread round them: the bloom's moss and the vigil's light.
namespace quarters::outpost {

inline bool is_a_source(const Thing& thing) {
  return thing.row().spreads > 0 && thing.done && !thing.is_gone();
}

// Whether the place is on a field of the kind's faction that the player or an ally spreads.
bool is_on_field(const World& world, int player, const Kind& kind, Vec2 place);

// Keeps `Thing::on_field`.
void feel_for_field(const World& world, Thing& thing);

}  // namespace quarters::outpost
