#include "games/outpost/sim/economy/fields.hpp"

namespace quarters::outpost {

bool is_on_field(const World& world, int player, const Kind& kind, Vec2 place) {
  bool is_on = false;
  world.each_structure_near(square_round(place, widest_field), [&](const Thing& source) {
    const Kind& row = source.row();
    is_on = is_on || (is_a_source(source) && source.is_friend_of(player) &&
                      length_squared(source.position - place) <= row.spreads * row.spreads &&
                      row.faction == kind.faction);
  });
  return is_on;
}

void feel_for_field(const World& world, Thing& thing) {
  const Kind& kind = thing.row();
  if (kind.thrives || kind.needs_power)
    thing.on_field = is_on_field(world, thing.player, kind, thing.position);
}

}  // namespace quarters::outpost
