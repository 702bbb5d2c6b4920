#pragma once

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost::opponent {

// The rows of the table that a bot's plans name.
struct Roster {
  const Kind& worker = *Ruleset::standard(game_info.version)->kind_named("worker");
  const Kind& rifleman = *Ruleset::standard(game_info.version)->kind_named("rifleman");
  const Kind& flamer = *Ruleset::standard(game_info.version)->kind_named("flamer");
  const Kind& medic = *Ruleset::standard(game_info.version)->kind_named("medic");
  const Kind& buggy = *Ruleset::standard(game_info.version)->kind_named("buggy");
  const Kind& tank = *Ruleset::standard(game_info.version)->kind_named("tank");
  const Kind& headquarters = *Ruleset::standard(game_info.version)->kind_named("headquarters");
  const Kind& depot = *Ruleset::standard(game_info.version)->kind_named("depot");
  const Kind& refinery = *Ruleset::standard(game_info.version)->kind_named("refinery");
  const Kind& barracks = *Ruleset::standard(game_info.version)->kind_named("barracks");
  const Kind& academy = *Ruleset::standard(game_info.version)->kind_named("academy");
  const Kind& factory = *Ruleset::standard(game_info.version)->kind_named("factory");
  const Kind& bunker = *Ruleset::standard(game_info.version)->kind_named("bunker");
  const Kind& turret = *Ruleset::standard(game_info.version)->kind_named("turret");
};

inline const Roster& roster() {
  static const Roster rows;
  return rows;
}

}  // namespace quarters::outpost::opponent
