#include "games/outpost/sim/economy/research.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/economy/training.hpp"

namespace quarters::outpost {

Refusal check_research(const World& world, int player, int building, UpgradeId upgrade) {
  if (const Refusal refusal = check_building(world, player, building); refusal != Refusal::none)
    return refusal;
  const Thing& laboratory = *world.find(building);
  const Player& owner = world.state().players[player];
  if (!laboratory.row().is_a(upgrade->from)) return Refusal::unable;
  if (world.seat(player).bans(upgrade)) return Refusal::banned;
  if (!laboratory.done) return Refusal::unfinished;
  if (!laboratory.is_working()) return Refusal::unpowered;
  const std::vector<Thing>& things = world.state().things;
  const bool is_under_way = std::any_of(things.begin(), things.end(), [&](const Thing& thing) {
    return thing.player == player && thing.works->research && thing.works->research->upgrade == upgrade;
  });
  if (is_under_way || owner.level_of(upgrade) >= std::ssize(upgrade_of(upgrade).levels))
    return Refusal::already_researched;
  return laboratory.works->research ? Refusal::busy : check_funds(owner, owner.next_level_of(upgrade).cost);
}

void advance_research(World& world, Thing& building) {
  if (!building.works->research) return;
  std::optional<Research>& research = building.works.edit().research;
  Player& player = world.state().players[building.player];
  const UpgradeId upgrade = research->upgrade;
  if (++research->progress < player.next_level_of(upgrade).ticks) return;
  player.researched.push_back(upgrade);
  research.reset();
  world.renew_figures(building.player);
  world.tell(Happening::researched, building).upgrade = upgrade;
}

}  // namespace quarters::outpost
