#pragma once

#include <optional>
#include <vector>

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// Keeps the answers of `edge_of`, which follow from the rules alone.
class Edges {
 public:
  double of(const Ruleset& rules, const Kind& one, const Kind& other);
  // Its mean edge over the soldiers of the table that it can trade blows with, and its best.
  struct Merit {
    double mean = 0;
    double best = 0;
  };
  Merit merit_of(const Ruleset& rules, const Kind& kind);

 private:
  // By the kinds' indices.
  std::vector<std::optional<Merit>> merits_;
  std::vector<std::optional<double>> known_;
};

// The army that a bot wants: its plan's tastes, bent towards what beats the enemies that it has seen.
class Mix {
 public:
  Mix(const Thought& thought, Edges& edges);

  // The part of the army's cost that should go to the kind, in no fixed unit.
  double weight_of(const Kind& kind) const { return weights_[kind.index]; }
  // How many it wants of a unit that is not there for its weapon.
  int helpers_wanted(const Kind& kind) const;
  // Whether an enemy with one base has the building for flyers that attack.
  bool expects_flyers() const { return expects_flyers_; }
  // Whether the enemy has more in the air than its soldiers can answer.
  bool fears_flyers() const { return fears_flyers_; }
  // The fighter that it likes best of those that hit flyers, or null.
  const Kind* best_against_flyers() const;
  // A soldier that beats nearly everything, as a mod's may; or null.
  const Kind* outstanding() const { return outstanding_; }
  // The building that would open most to it, of those that it has yet to begin and may begin now; or null.
  const Kind* next_tech() const;
  int tech_begun() const;

 private:
  double weigh(const Kind& kind, Edges& edges) const;
  double opened_by(const Kind& building) const;
  bool is_tech(const Kind& building) const;

  const Thought& thought_;
  const Kind* outstanding_ = nullptr;
  bool expects_flyers_ = false;
  bool fears_flyers_ = false;
  // It needs an answer to flyers, and its other soldiers are a match for the enemy's walkers.
  bool has_enough_for_the_ground_ = false;
  std::vector<double> weights_;
};

}  // namespace quarters::outpost::opponent
