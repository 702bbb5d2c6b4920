#pragma once

#include <optional>
#include <vector>

#include "games/outpost/sim/rules/row_id.hpp"

// How each player has played, for the results. No rule and no view of a seat depends on it.
namespace quarters::outpost {

struct State;

// The figures of a span of time.
struct Tally {
  // None pass for a player that is out.
  int seconds = 0;
  // Those that the rules took.
  int commands = 0;
  // Seconds, added up over the workers.
  int idle = 0;
  // The seconds in which a building could have begun a unit, but for supply.
  int short_of_supply = 0;

  Tally& operator+=(const Tally& other);
  friend bool operator==(const Tally&, const Tally&) = default;
  void describe(Fields& fields);
};

// A line of a build order: a building, research, or units of one kind that were begun close together.
struct Purchase {
  int tick = 0;
  // The player's, just before.
  int supply = 0;
  // For research, the building's.
  KindId kind{};
  std::optional<UpgradeId> upgrade;
  int count = 1;

  void describe(Fields& fields);
};

struct Habits {
  static constexpr std::size_t most_purchases = 100;

  // One for each sample of the history. A game that was saved without them has none until its next sample.
  std::vector<Tally> spans;
  // Since the last sample.
  Tally lately;
  // Workers are left out.
  std::vector<Purchase> build_order;

  Tally total() const;
  void describe(Fields& fields);
};

// These two are for what is begun, and for what is cancelled after that.
void note_purchase(State& state, int player, KindId kind, std::optional<UpgradeId> upgrade = {});
void strike_purchase(State& state, int player, KindId kind, std::optional<UpgradeId> upgrade = {});
// Call this after each tick. It looks once a second.
void watch_habits(State& state);

}  // namespace quarters::outpost
