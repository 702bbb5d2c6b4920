#pragma once

#include "games/outpost/sim/setup.hpp"
#include "host/host.hpp"

namespace quarters::outpost {

// Two armies across a valley, with no bases. The player's stands in the south.
struct BigBattle {
  static constexpr std::array sizes{500, 1000, 2500, 5000, 10'000};

  // Of the larger army. A faction of stronger units brings fewer.
  int size = 2500;
  // The player's and the enemy's, by their places among the standard rules' factions.
  std::array<int, 2> factions{0, 1};
  // The player's army attacks by itself too, wherever it has no orders.
  bool charges = false;
  bool fog = false;
  // It shapes the field, and is not stored.
  std::int64_t seed = 1;

  int units_of(int player) const;
  // The enemy is led by triggers, which cost next to nothing however many they command.
  Setup setup() const;

  // Takes up the choices that were last stored, if there are any.
  void load(host::Storage& storage);
  bool save(host::Storage& storage) const;
  void describe(Fields& fields);
};

}  // namespace quarters::outpost
