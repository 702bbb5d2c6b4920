#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/outpost/sim/habits.hpp"
#include "games/outpost/sim/rules/ruleset.hpp"

namespace quarters::outpost {

// The figures for the graphs at the end. Sample i is taken at tick (i + 1) * State::sample_ticks.
struct History {
  static constexpr std::size_t most_samples = 120;

  // Minerals and gas a minute, since the sample before.
  std::vector<int> income;
  // The cost of its units, workers aside.
  std::vector<int> army;
  std::int64_t mined_before = 0;

  void describe(Fields& fields);
};

// When and where a player last heard that it was under attack.
struct Alarm {
  int tick = 0;
  Vec2 place;

  void describe(Fields& fields);
};

struct Player {
  int minerals = 0;
  int gas = 0;
  int supply = 0;
  int supply_cap = 0;
  // Minerals and gas together, and the gas among that.
  std::int64_t mined = 0;
  std::int64_t gas_mined = 0;
  // The cost of the enemy things that it has destroyed.
  std::int64_t destroyed = 0;
  Cost repairs;
  int units_trained = 0;
  int units_lost = 0;
  int units_killed = 0;
  int buildings_built = 0;
  int buildings_lost = 0;
  int buildings_razed = 0;
  // An entry for each level.
  std::vector<UpgradeId> researched;
  Habits habits;
  History history;
  std::optional<Alarm> alarm;
  // Its last `ping`, which the computers of its team answer.
  std::optional<Alarm> ping;
  bool began_with_building = false;
  bool out = false;
  bool surrendered = false;

  // These two follow from the setup. Teams are numbered from 0, and a player who is alone has its own.
  int team = 0;
  // A bit for each player of its team.
  std::uint8_t friends = 0;

  std::int64_t score() const { return mined + destroyed; }
  bool is_friend_of(int player) const { return (friends >> player & 1) != 0; }
  int level_of(UpgradeId upgrade) const;
  int level_of(Benefit benefit) const;
  // The kind's figures, as its research has changed them.
  const Kind& figures_of(KindId kind) const;
  // The level that it would research next, or the last if it has them all.
  const Upgrade::Level& next_level_of(UpgradeId upgrade) const;
  void describe(Fields& fields);
};

}  // namespace quarters::outpost
