#pragma once

#include "games/outpost/sim/kinds.hpp"

namespace quarters::outpost::opponent {

// The rows of the table that a bot's plans name.
struct Roster {
  const Kind& worker = kind_named("worker");
  const Kind& rifleman = kind_named("rifleman");
  const Kind& flamer = kind_named("flamer");
  const Kind& medic = kind_named("medic");
  const Kind& buggy = kind_named("buggy");
  const Kind& tank = kind_named("tank");
  const Kind& headquarters = kind_named("headquarters");
  const Kind& depot = kind_named("depot");
  const Kind& refinery = kind_named("refinery");
  const Kind& barracks = kind_named("barracks");
  const Kind& academy = kind_named("academy");
  const Kind& factory = kind_named("factory");
  const Kind& bunker = kind_named("bunker");
  const Kind& turret = kind_named("turret");
};

inline const Roster& roster() {
  static const Roster rows;
  return rows;
}

}  // namespace quarters::outpost::opponent
