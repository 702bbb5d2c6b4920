#include "games/outpost/lobby/sides.hpp"

#include "games/outpost/sim/starts.hpp"

namespace quarters::outpost {

void change_faction(Setup& setup, int player, const std::string& faction) {
  if (faction == setup.faction_of(player)) return;
  setup.players[player].faction = faction == setup.rules().factions.front() ? "" : faction;
  // The other players keep whatever the map's maker gave them.
  Setup swapped = setup;
  swap_starts(swapped, 0);
  for (std::size_t index = 0; index < setup.things.size(); ++index) {
    if (setup.things[index].player == player) setup.things[index] = swapped.things[index];
  }
  // So goes a hero that the old faction starts with, and the new one's comes.
  const auto is_left_over = [&](const ThingSetup& thing) {
    return thing.player == player && thing.kind->starts > 0 && thing.kind->faction != faction;
  };
  if (std::erase_if(setup.things, is_left_over) > 0) add_to_starts(setup, 0);
}

Setup modded(const Setup& map, const Setup& mod) {
  Setup changed = map.under(game_info.version, mod.mod());
  for (std::size_t index = 0; index < map.things.size(); ++index) {
    ThingSetup& thing = changed.things[index];
    if (thing.amount == map.things[index].kind->amount) thing.amount = thing.kind->amount;
  }
  return changed;
}

}  // namespace quarters::outpost
