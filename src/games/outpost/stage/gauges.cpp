#include "games/outpost/stage/gauges.hpp"

#include "games/outpost/art/palette.hpp"

namespace quarters::outpost {

bool waits_for_supply(const Sim& sim, const Thing& building) {
  if (building.works->queue.empty() || building.progress > 0) return false;
  const Player& player = sim.player(building.player);
  return player.supply + kind_of(building.works->queue.front()).supply > player.supply_cap;
}

double researched_share(const Sim& sim, const Thing& building) {
  if (!building.works->research) return 0;
  const Upgrade::Level& level = sim.player(building.player).next_level_of(building.works->research->upgrade);
  return 1.0 * building.works->research->progress / level.ticks;
}

gfx::Color health_color(const Thing& thing) {
  return health_color(thing.hp / thing.row().hp / std::max(thing.built(), 0.1));
}

}  // namespace quarters::outpost
