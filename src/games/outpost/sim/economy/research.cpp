#include "games/outpost/sim/economy/research.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/economy/training.hpp"

namespace quarters::outpost {

Refusal check_research(const World& world, int player, int building, UpgradeId upgrade) {
  if (const Refusal refusal = check_building(world, player, building); refusal != Refusal::none)
    return refusal;
  const Thing& laboratory = *world.find(building);
  const Player& owner = world.state().players[player];
  if (upgrade_of(upgrade).from != laboratory.kind) return Refusal::unable;
  if (world.seat(player).bans(upgrade)) return Refusal::banned;
  if (!laboratory.done) return Refusal::unfinished;
  const std::vector<Thing>& things = world.state().things;
  const bool is_under_way = std::any_of(things.begin(), things.end(), [&](const Thing& thing) {
    return thing.player == player && thing.research && thing.research->upgrade == upgrade;
  });
  if (is_under_way || owner.level_of(upgrade) >= std::ssize(upgrade_of(upgrade).levels))
    return Refusal::already_researched;
  return laboratory.research ? Refusal::busy : check_funds(owner, owner.next_level_of(upgrade).cost);
}

void advance_research(World& world, Thing& building) {
  if (!building.research) return;
  Player& player = world.state().players[building.player];
  const UpgradeId upgrade = building.research->upgrade;
  if (++building.research->progress < player.next_level_of(upgrade).ticks) return;
  player.researched.push_back(upgrade);
  building.research.reset();
  world.tell(Happening::researched, building).upgrade = upgrade;
}

}  // namespace quarters::outpost
