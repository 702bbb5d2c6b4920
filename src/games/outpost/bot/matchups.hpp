#pragma once

#include <vector>

#include "games/outpost/sim/rules/ruleset.hpp"

// How kinds fare against each other at equal cost, estimated from the table alone. The guide and the computer
// both go by it, and bench/games/outpost/balance_bench.cpp compares it with real fights.
namespace quarters::outpost {

// A kind in one of its modes.
struct Fighter {
  const Kind* kind = nullptr;
  bool deployed = false;

  // Null if it has none.
  const Weapon* weapon() const {
    return deployed && kind->deploys ? &kind->deploys->weapon : kind->weapon ? &*kind->weapon : nullptr;
  }
  bool can_hit(const Kind& other) const { return weapon() && weapon()->reaches(other.flies); }
  bool is_cloaked() const { return kind->cloaked || (deployed && kind->deploys && kind->deploys->cloaks); }
  double speed() const { return deployed ? 0 : kind->speed; }
};

// What each side of a fight spends, and how long a cloak hides it before a detector comes.
inline constexpr int fight_budget = 1500;
inline constexpr int ticks_before_detection = 72;

// Minerals and gas, with the worker that a building uses up. It is at least 1.
double price_of(const Ruleset& rules, const Kind& kind);

// The share of its side that `one` has left at the end, less the share that `other` has: from -1 to 1.
double edge_of(const Ruleset& rules, Fighter one, Fighter other);
// The same, with each in the mode that suits it.
double edge_of(const Ruleset& rules, const Kind& one, const Kind& other);

// The armed kinds, workers aside, that it clearly beats or loses to, the clearest first. Those that are
// simply unable to hit back come last. An unarmed kind has none.
std::vector<KindId> good_against(const Ruleset& rules, const Kind& kind);
std::vector<KindId> weak_against(const Ruleset& rules, const Kind& kind);

}  // namespace quarters::outpost
