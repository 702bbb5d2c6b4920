#include "games/outpost/bot/allies.hpp"

namespace quarters::outpost::opponent {

std::optional<Vec2> newest_ping(const Sim& sim, int player) {
  std::optional<Vec2> place;
  int newest = sim.state().tick - ticks_in(60);
  for (int ally = 0; ally < sim.players(); ++ally) {
    const std::optional<Alarm>& ping = sim.player(ally).ping;
    if (ally == player || !sim.player(player).is_friend_of(ally) || !ping || ping->tick < newest) continue;
    newest = ping->tick;
    place = sim.world().grid().bounds().nearest_to(ping->place);
  }
  return place;
}

ThingList allied_attack(const Situation& situation) {
  constexpr double from_home = 18;
  constexpr int least_supply = 12;
  const ThingList abroad = those_that(situation.allied_soldiers, [&](const Thing& soldier) {
    return !is_any_within(from_home, soldier.position, situation.allied_buildings) &&
           !is_any_within(from_home, soldier.position, situation.buildings);
  });
  if (abroad.empty()) return {};
  const ThingList army = those_within(15, nearest_to(mean_place_of(abroad), abroad)->position, abroad);
  return supply_of(army) >= least_supply ? army : ThingList{};
}

}  // namespace quarters::outpost::opponent
