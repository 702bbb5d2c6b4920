#pragma once

#include "support/outpost_duels.hpp"
#include "support/sparring/pushes.hpp"
#include "support/sparring/tricks.hpp"

namespace quarters::outpost::sparring {

inline std::vector<Strategy> strategies() {
  return {{"rifle_rush", "pioneers", RifleRush{}},     {"mite_flood", "bloom", mite_flood},
          {"shade_rush", "vigil", shade_rush},         {"siege_push", "pioneers", SiegePush{}},
          {"turret_creep", "pioneers", TurretCreep{}}, {"buggy_runby", "pioneers", buggy_runby},
          {"hornet_swarm", "bloom", hornet_swarm},     {"mite_drop", "bloom", MiteDrop{}},
          {"warden_gate", "vigil", warden_gate},       {"worker_rush", "vigil", WorkerRush{}}};
}

inline duels::Mind mind_of(const Strategy& strategy, const Setup& setup, int player) {
  return [kit = Kit(setup, player), play = strategy.play](const Sim& sim) mutable {
    if (kit.look(sim)) play(kit);
    return kit.take_commands();
  };
}

// The strategy's seat alternates with the seed, and the computer's faction changes with every second one.
struct Game {
  Game(const Strategy& strategy, Control level, int seed, std::string_view map = random_map_name)
      : seat(seed % 2), setup(setup_for(strategy, level, seed, map)), bout(setup) {
    bout.minds[seat] = mind_of(strategy, setup, seat);
  }

  static Setup setup_for(const Strategy& strategy, Control level, int seed, std::string_view map) {
    const std::vector<std::string>& factions = Ruleset::standard(game_info.version)->factions;
    const std::string& theirs = factions[static_cast<std::size_t>(seed / 2) % factions.size()];
    return seed % 2 == 0 ? duels::skirmish(map, seed, {Control::human, level}, {strategy.faction, theirs})
                         : duels::skirmish(map, seed, {level, Control::human}, {theirs, strategy.faction});
  }

  // A strategy has no plan for a comeback, so it has lost once it has no unit.
  Status play_for(int minutes) {
    while (bout.tick() < minutes * 60 * second && !bout.sim.state().over) {
      bout.play_to(bout.tick() + 5 * second);
      if (!bout.sim.state().over && bout.sim.player(seat).supply == 0) return Status::lost;
    }
    return bout.sim.status_of(seat);
  }

  int seat;
  Setup setup;
  duels::Bout bout;
};

}  // namespace quarters::outpost::sparring
